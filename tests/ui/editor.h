#pragma once

#include "model/editor/canvas/diagram.h"
#include "model/editor/document/workspace.h"
#include "model/editor/forecast/forecast_controller.h"
#include "tests/support/support.h"

#include <QQmlApplicationEngine>
#include <QQuickItem>
#include <QQuickWindow>

namespace befall::test {

/// The real window, used as a person uses it. What cannot be done throws, which fails the test.
///
/// An item is named by the object names on the way to it: `effects0/subject`.
class Editor {
public:
    /// Clicks the example on the start screen; with none, stays there, or opens `project` as the command line does.
    explicit Editor(const QString& example = "sloboda", const QString& settingsFolder = {},
                    const QString& project = {});
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;
    /// Fails the test if anything was warned of, and saves a screenshot if it failed.
    ~Editor();

    /// Waits for it to be visible.
    QQuickItem& item(const QString& name);
    [[nodiscard]] bool shows(const QString& name);
    QString text(const QString& name) { return item(name).property("text").toString(); }
    /// Scrolls to it first. `across` is the share of its width at which to click.
    void click(const QString& name, double across = 0.5);
    void clickWith(const QString& name, Qt::KeyboardModifiers modifiers, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(const QString& name);
    /// In the window; `x` and `y` are shares of the item's size.
    QPoint at(const QString& name, double x = 0.5, double y = 0.5);
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    void drag(const QString& name, double from, double to);
    void type(const QString& text);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Replaces what a box holds.
    void fill(const QString& name, const QString& text);
    /// Opens a drop-down list and clicks an option.
    void pick(const QString& name, const QString& option);
    /// Filters the event list, and clicks the event.
    void openEvent(const QString& title);
    /// Types into the open drop-down list, and takes the first match.
    void search(const QString& words);
    /// Adds a condition or an effect by its pickers.
    void addRow(const QString& list, const QString& subject, const QString& verb, const QString& amount);
    /// Until no worker has anything left to show.
    void settle();
    void open(const QString& root);
    /// Writes it to the folder `small`, and opens that.
    void openNew(const Project& project);
    /// Throws unless it comes to hold.
    static void waitUntil(const char* what, const std::function<bool()>& holds);
    /// Of the Event view or the Map, whichever is shown.
    Diagram& diagram();
    /// The middle of an event's box on the map, in the window.
    QPoint onMap(const std::string& file);
    /// Every visible item.
    [[nodiscard]] std::vector<QQuickItem*> items() const;

    [[nodiscard]] QQuickWindow& window() const { return *window_; }
    Document& document() { return singletonOf<Document>(engine_); }
    QQmlEngine& engine() { return engine_; }
    [[nodiscard]] QString root() { return document().project().root; }
    Preview& preview() { return singletonOf<Preview>(engine_); }
    /// Waits until it has all its runs.
    ForecastController& forecastController();
    Workspace& workspace() { return singletonOf<Workspace>(engine_); }
    /// As compact JSON.
    QString json(const std::string& file, const std::string& pointer);
    QString valueInPreview(const std::string& variable);
    QString problems() { return problemsOf(document().compiled()); }
    [[nodiscard]] QString scratch(const QString& name) const { return home_.filePath(name); }

private:
    [[nodiscard]] QQuickItem* find(const QString& name) const;
    bool scrollTo(const QString& name);
    QPoint pointOn(const QString& name, double across);

    /// Where the editor keeps its copies of the examples.
    struct DataFolder {
        DataFolder() = default;
        Q_DISABLE_COPY_MOVE(DataFolder)
        ~DataFolder() {
            if (!path.isEmpty()) QDir(path).removeRecursively();
        }

        QString path;
    };

    QTemporaryDir home_;
    DataFolder data_;
    QQmlApplicationEngine engine_;
    QQuickWindow* window_ = nullptr;
};

/// The bytes of a project's files, without the editor's own.
[[nodiscard]] std::map<QString, std::string> projectFiles(const QString& root);

} // namespace befall::test
