#include "tests/support/large_project.h"

#include "model/project/canonical.h"
#include "model/project/project.h"
#include "model/text/source_texts.h"

#include <QDir>

namespace befall::test {
namespace {

constexpr int groupSize = 100;
constexpr int goodsCount = 20;
constexpr int flagCount = 100;

// Without the flush to disk of a real save, which would take most of the time.
void writeQuickly(const QString& path, const Json& json) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(QByteArray::fromStdString(canonicalText(json))) < 0)
        throw std::runtime_error("Cannot write " + path.toStdString());
}

Json headOfLargeProject() {
    Json head = {{"format", 1}, {"name", "Large"}, {"language", "en"}};
    for (int i = 0; i < goodsCount; ++i)
        head["variables"].push_back({{"id", "stock.goods" + std::to_string(i)}, {"min", 0}, {"start", 100}});
    for (int i = 0; i < flagCount; ++i)
        head["variables"].push_back({{"id", "flags.flag" + std::to_string(i)}, {"type", "bool"}});
    head["pools"].push_back({{"id", "main"}, {"limit", 3}});
    return head;
}

Json numberedEvent(int number, int eventCount) {
    const QString form = R"json({"id": "event%1", "title": "Rumour %1", "pool": "main", "chance": 20, "cooldown": 8,
        "text": "A traveller brings word number %1 from the border, and asks for a share of your {stock_goods%2} sacks.",
        "when": ["stock.goods%2 > 10"],
        "choices": [
          {"id": "yes", "label": "Hear him out", "effects": ["stock.goods%2 -= 5"], "outcomes": [
            {"id": "true_word", "chance": 60, "tone": "good", "title": "It is true", "text": "The news proves worth its price.",
             "effects": ["stock.goods%3 += 12", "fire event%4 in 2 turns"]},
            {"id": "lie", "tone": "bad", "text": "He is gone by morning, and so are the sacks."}]},
          {"id": "no", "label": "Send him away", "default": true}]})json";
    const int first = number - (number % groupSize);
    // Mostly chains within the group; every tenth leads to another group.
    const int next =
        (number % 10 == 9 ? number * 7 + 13 : first + ((number + 1 + (number % 3)) % groupSize)) % eventCount;
    Json event =
        Json::parse(form.arg(number).arg(number % goodsCount).arg((number + 7) % goodsCount).arg(next).toStdString());
    const std::string flag = "flags.flag" + std::to_string(number / groupSize % flagCount);
    if (number % 7 == 3) event["when"].push_back("times(event" + std::to_string(number - 2) + ".yes) > 0");
    if (number % 50 == 5) event["effects"] = {flag + " = true"};
    if (number % 50 == 30) event["when"].push_back(flag);
    return event;
}

} // namespace

void writeLargeProject(const QString& root, int eventCount) {
    writeQuickly(root + "/befall.json", headOfLargeProject());
    std::map<std::string, Json> strings = {{"de", Json::object()}, {"uk", Json::object()}};
    for (int number = 0; number < eventCount; ++number) {
        const Json event = numberedEvent(number, eventCount);
        const QString path = QString("events/group%1/event%2.json").arg(number / groupSize).arg(number);
        writeQuickly(root + '/' + path, event);
        for (const SourceText& source : sourceTextsOf(path.toStdString(), event))
            for (auto& [tag, entries] : strings)
                appendMember(entries, source.key(), {{"text", tag + ": " + source.text}, {"source", source.text}});
    }
    for (auto& [tag, entries] : strings)
        writeQuickly(root + "/locales/" + qs(tag) + ".json", {{"strings", std::move(entries)}});
}

} // namespace befall::test
