#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <algorithm>
#include <befall.hpp>
#include <chrono>
#include <iomanip>
#include <iostream>

// Times libbefall as a game uses it. See docs/performance.md.
namespace {

/// The median of 201 calls.
template <class Action> double microsecondsOf(Action action) {
    std::vector<double> times(201);
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        action();
        time = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

bool measure(const QString& example, const QTemporaryDir& scratch) {
    QFile file(scratch.filePath(example));
    QProcess exporter;
    exporter.start(BEFALL_BINARY_DIR "/bin/befall",
                   {"export", BEFALL_SOURCE_DIR "/examples/" + example, "--with-stand-ins", "-o", file.fileName()});
    if (!exporter.waitForFinished() || !file.open(QIODevice::ReadOnly)) return false;
    const std::string bytes = file.readAll().toStdString();
    const befall::Pack pack = *befall::Pack::load(bytes);
    const befall::World start = *pack.start(1);
    befall::World world;
    constexpr int turns = 10;
    const auto turn = [&](bool tells) {
        return microsecondsOf([&] {
                   world = *start.copy();
                   for (int i = 0; i < turns; ++i)
                       (void)(world.step() && (!tells || world.offers()) && world.autoAnswer() &&
                              (!tells || world.drain()));
               }) /
               turns;
    };
    const double plainTurn = turn(false);
    (void)world.drain();
    const double copy = microsecondsOf([&] { (void)world.copy(); });
    const double hash = microsecondsOf([&] { (void)world.hash(); });
    std::cout << std::setw(10) << example.toStdString() << std::setw(8) << bytes.size() / 1000 << std::setw(10)
              << microsecondsOf([&] { (void)befall::Pack::load(bytes); }) << std::setw(10) << plainTurn << std::setw(12)
              << turn(true) << std::setw(10) << copy << std::setw(10) << hash << '\n';
    return *world.number("turn") == turns && (example != "court" || copy + hash < plainTurn);
}

} // namespace

int main() {
    const QTemporaryDir scratch;
    const QString stripped = scratch.filePath("libbefall.so");
    if (QProcess::execute("strip", {"-o", stripped, BEFALL_BINARY_DIR "/runtime/libbefall.so"}) != 0) return 1;
    const qint64 size = QFile(stripped).size();
    std::cout << "libbefall.so, stripped: " << size / 1000 << " kB (under 1000)\n"
              << "      pack      kB  load, us  turn, us  with texts  copy, us  hash, us\n"
              << std::fixed << std::setprecision(1);
    constexpr qint64 mostBytes = 1'000'000;
    bool reachesAll = size < mostBytes;
    for (const char* example : {"sloboda", "court", "roulette"}) reachesAll = measure(example, scratch) && reachesAll;
    return reachesAll ? 0 : 1;
}
