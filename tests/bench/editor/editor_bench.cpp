#include "model/editor/document/navigation.h"
#include "tests/support/large_project.h"
#include "tests/support/long_forms.h"
#include "tests/ui/editor.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QProcess>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <sys/resource.h>

// Uses the real window on a project of 10,000 events, and on one of 1,000 to compare. See docs/performance.md.
namespace befall::test {
namespace {

using Figures = std::vector<std::pair<std::string, double>>;

double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (static_cast<double>(now.tv_sec) * 1e3) + (static_cast<double>(now.tv_nsec) / 1e6);
}

double medianOf(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

class Trial {
public:
    explicit Trial(const QString& root) : editor_("") {
        editor_.window().resize(1600, 960);
        QObject::connect(&editor_.window(), &QQuickWindow::frameSwapped, &editor_.window(), [this] { ++frames_; });
        QTest::qWait(300);
        QElapsedTimer clock;
        clock.start();
        editor_.workspace().open(root);
        Editor::waitUntil("it opens", [&] { return editor_.document().isOpen(); });
        untilShown([] {});
        figures.emplace_back("open, s", static_cast<double>(clock.elapsed()) / 1000);
        editor_.settle();
    }

    void edit() {
        editor_.click("textBox");
        editor_.press(Qt::Key_End, Qt::ControlModifier);
        measure("keystroke, ms", [&](int) { QTest::keyClick(&editor_.window(), 'a'); });
        for (int i = 0; i < repeats; ++i) {
            editor_.fill(i % 2 == 0 ? "titleBox" : "textBox", QString::number(i % 10));
        }
        measure("undo, ms", [&](int) { QTest::keyClick(&editor_.window(), Qt::Key_Z, Qt::ControlModifier); });
        editor_.click("row Rumour 1");
        measure("select an event, ms", [&](int) { QTest::keyClick(&editor_.window(), Qt::Key_Down); });
        editor_.press(Qt::Key_Return);
        measure("select a card, ms",
                [&](int i) { QTest::keyClick(&editor_.window(), i % 4 < 2 ? Qt::Key_Right : Qt::Key_Left); });

        QElapsedTimer clock;
        clock.start();
        QTest::keyClick(&editor_.window(), Qt::Key_D, Qt::ControlModifier);
        editor_.settle();
        figures.emplace_back("recheck after adding a card, s", static_cast<double>(clock.elapsed()) / 1000);
    }

    void panTheMap() {
        editor_.click("view map");
        editor_.click("scope");
        QElapsedTimer clock;
        clock.start();
        editor_.click("option All events");
        figures.emplace_back("lay out the whole map, s", static_cast<double>(clock.elapsed()) / 1000);
        Camera& camera = *editor_.diagram().camera();
        const Scene& scene = editor_.diagram().scene();
        const QPoint start = editor_.at("map");
        for (const int percent : {0, 5, 10, 20, 30, 40, 60, 100, 200}) {
            if (percent > 0) {
                camera.zoomBy(percent / 100.0 / camera.zoom());
                camera.centreOn(scene.frames[scene.frames.size() / 2].rect.center());
            }
            QTest::mousePress(&editor_.window(), Qt::MiddleButton, {}, start);
            std::vector<double> times;
            for (int i = 1; i <= repeats; ++i)
                times.push_back(
                    untilShown([&] { QTest::mouseMove(&editor_.window(), start + QPoint(5 + (4 * i), i)); }));
            QTest::mouseRelease(&editor_.window(), Qt::MiddleButton, {}, start);
            figures.emplace_back("pan at " + (percent > 0 ? std::to_string(percent) + "%" : "full view") + ", ms",
                                 medianOf(times));
        }
    }

    void translate() {
        editor_.click("tab translate");
        measure("next string, ms", [&](int) { QTest::keyClick(&editor_.window(), Qt::Key_Down, Qt::AltModifier); });
        measure("translator's keystroke, ms", [&](int) { QTest::keyClick(&editor_.window(), 'a'); });
        editor_.click("stringFilter");
        // Few strings have these letters, so nearly every translation must be searched too.
        measure("filter strings, ms", [&](int i) {
            QTest::keyClick(&editor_.window(),
                            std::array{Qt::Key_7, Qt::Key_Z, Qt::Key_Backspace, Qt::Key_Backspace}.at(
                                static_cast<std::size_t>(i % 4)));
        });
        editor_.click("tab events");
    }

    /// The costliest edit: every event is compiled again while the last result is still shown.
    void addVariable() {
        editor_.click("view event");
        QElapsedTimer clock;
        clock.start();
        editor_.document().apply("Add", {}, [](Document::Draft& draft) {
            appendItem(draft.project, {headFile, "/variables"}, {{"id", "added"}});
        });
        editor_.settle();
        figures.emplace_back("recheck after a new variable, s", static_cast<double>(clock.elapsed()) / 1000);
    }

    /// Opens the form of the thing at this address, and types into one of its boxes.
    void useForm(const std::string& name, const QString& address, const QString& box) {
        auto& navigation = singletonOf<Navigation>(editor_.engine());
        navigation.select("befall.json|/pools/0");
        editor_.settle();
        QTest::qWait(200);
        figures.emplace_back(name + ": open, ms",
                             untilShown([&] { navigation.select(address); }) + untilShown([] {}) + untilShown([] {}));
        editor_.click(box);
        measure(name + ": a key, ms", [&](int) { QTest::keyClick(&editor_.window(), '1'); });
    }

    Figures figures;

private:
    static constexpr int repeats = 21;

    /// The UI thread's processor time from the input until the next frame is drawn.
    double untilShown(const std::function<void()>& input) {
        const int before = frames_;
        const double start = threadMilliseconds();
        input();
        editor_.window().update();
        while (frames_ == before) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        return threadMilliseconds() - start;
    }

    /// Also all that the UI thread does afterwards, as the workers' results arrive.
    void measure(const std::string& name, const std::function<void(int)>& input) {
        std::vector<double> shown;
        std::vector<double> whole;
        for (int i = 0; i < repeats; ++i) {
            const double start = threadMilliseconds();
            shown.push_back(untilShown([&] { input(i); }));
            while (editor_.document().isCompiling() || editor_.preview().busy())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            untilShown([] {});
            whole.push_back(threadMilliseconds() - start);
            QTest::qWait(200);
        }
        figures.emplace_back(name, medianOf(shown));
        figures.emplace_back("  with what follows it", medianOf(whole));
    }

    Editor editor_;
    int frames_ = 0;
};

double secondsToRun(const QStringList& arguments) {
    QElapsedTimer clock;
    clock.start();
    QProcess command;
    command.start(BEFALL_BINARY_DIR "/bin/befall", arguments);
    if (!command.waitForFinished() || command.exitCode() != 0) throw std::runtime_error("The command failed.");
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

/// The two projects take turns, so that a busy machine slows both alike. An `@` stands for the project's folder.
void timeCommand(const std::string& name, const QStringList& arguments, int runs, const QStringList& roots,
                 std::vector<Json>& results) {
    std::vector<std::vector<double>> times(results.size());
    for (int run = 0; run < runs; ++run)
        for (std::size_t i = 0; i < results.size(); ++i)
            times[i].push_back(
                secondsToRun(QStringList(arguments).replaceInStrings("@", roots[static_cast<qsizetype>(i)])));
    for (std::size_t i = 0; i < results.size(); ++i) results[i].push_back(Json::array({name, medianOf(times[i])}));
}

/// In a process of its own, so that its memory is its own.
void printFigures(const QString& root) {
    Trial trial(root);
    trial.edit();
    trial.panTheMap();
    trial.figures.emplace_back("peak memory so far, MB", peakMegabytes());
    trial.translate();
    trial.addVariable();
    trial.figures.emplace_back("peak memory after that, MB", peakMegabytes());
    std::cout << Json(trial.figures).dump() << '\n';
}

/// By the clock, from a move of the mouse on the sample's chance bar to the frame that shows a forecast of it.
void timeADrag() {
    Editor editor;
    editor.window().resize(1600, 960);
    editor.openEvent("Locusts");
    const ForecastController& forecastController = editor.forecastController();
    bool isShown = false;
    QObject listener;
    QObject::connect(&editor.window(), &QQuickWindow::frameSwapped, &listener, [&] {
        isShown = forecastController.shown().now->plan.rules == editor.document().compiled().rules;
    });
    const QPoint start = editor.at("chanceBar", 0.1);
    QTest::mousePress(&editor.window(), Qt::LeftButton, {}, start);
    std::vector<double> times;
    for (int i = 1; i <= 31; ++i) {
        QElapsedTimer clock;
        clock.start();
        QTest::mouseMove(&editor.window(), start + QPoint(4 * i, 0));
        for (isShown = false; !isShown;) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    QTest::mouseRelease(&editor.window(), Qt::LeftButton);
    std::cout << "From a drag to its forecast: " << medianOf(times) << " ms, and at worst " << std::ranges::max(times)
              << " ms\n";
}

void timeLongForms(const QString& only) {
    const std::vector<std::tuple<std::string, Project, QString, QString>> forms = {
        {"500 values", longForms(500, 1, 1), "befall.json|/enums/0", "enumValue3/labelBox"},
        {"5,000 values", longForms(5'000, 1, 1), "befall.json|/enums/0", "enumValue3/labelBox"},
        {"1,000 variables", longForms(1, 1'000, 1), "scenarios/start.json|", "x3Box"},
        {"200 choices", longForms(1, 1, 200), "events/menu.json|", "textBox"}};
    for (const auto& [name, project, address, box] : forms) {
        if (!qs(name).contains(only)) continue;
        const QTemporaryDir folder;
        for (const auto& [path, file] : project.files) writeFile(folder.filePath(qs(path)), file->bytes());
        Trial trial(folder.path());
        trial.useForm(name, address, box);
        for (const auto& [what, figure] : std::span(trial.figures).subspan(1))
            std::cout << what << ": " << figure << '\n';
    }
    std::cout << "Peak memory with those, MB: " << peakMegabytes() << '\n';
}

int compareSizes() {
    constexpr double worstRatio = 12;
    std::vector<Json> results;
    const QTemporaryDir folder;
    QStringList roots;
    for (const int size : {1'000, 10'000}) {
        roots.append(folder.filePath(QString::number(size)));
        writeLargeProject(roots.back(), size);
        QProcess child;
        child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        child.start(QCoreApplication::applicationFilePath(), {roots.back()});
        child.waitForFinished(-1);
        results.push_back(Json::parse(child.readAllStandardOutput().toStdString()));
    }
    for (const QString format : {"po", "xliff", "arb", "xlsx", "csv"}) {
        const QString file = "@/strings." + format;
        timeCommand("export " + format.toStdString() + ", s",
                    {"strings", "export", "@", "--language", "uk", "--format", format, "-o", file}, 1, roots, results);
        timeCommand("import " + format.toStdString() + ", s", {"strings", "import", "@", file, "--dry-run"}, 1, roots,
                    results);
    }
    timeCommand("export events, s", {"events", "export", "@", "--format", "csv", "-o", "@/events.csv"}, 3, roots,
                results);
    timeCommand("import events, s", {"events", "import", "@", "@/events.csv", "--dry-run"}, 3, roots, results);
    timeCommand("befall check, s", {"check", "@", "--strict"}, 7, roots, results);
    std::cout << std::fixed << std::setprecision(2) << std::setw(42) << "1,000" << std::setw(10) << "10,000"
              << std::setw(8) << "ratio" << '\n';
    double ratio = 0;
    for (std::size_t i = 0; i < results[0].size(); ++i) {
        const auto small = results[0][i][1].get<double>();
        const auto large = results[1][i][1].get<double>();
        ratio = large / small;
        std::cout << std::left << std::setw(32) << results[0][i][0].get<std::string>() << std::right << std::setw(10)
                  << small << std::setw(10) << large << std::setw(8) << ratio << '\n';
    }
    return ratio <= worstRatio ? 0 : 1; // the last is that of `befall check`
}

} // namespace
} // namespace befall::test

/// With `--write FOLDER COUNT`, only writes the project. With `--drag` or `--forms [NAME]`, only times that.
int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    qputenv("LC_ALL", "C.UTF-8");
    QGuiApplication::setOrganizationName("befall-tests");
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    try {
        if (arguments.size() == 1 || arguments[1] == "--forms") befall::test::timeLongForms(arguments.value(2));
        if (arguments.value(1) == "--forms") return 0;
        if (arguments.size() == 1 || arguments[1] == "--drag") {
            befall::test::timeADrag();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return arguments.size() == 1 ? befall::test::compareSizes() : 0;
        }
        if (arguments[1] == "--write")
            befall::test::writeLargeProject(arguments.value(2), arguments.value(3).toInt());
        else
            befall::test::printFigures(arguments[1]);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
