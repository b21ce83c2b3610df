#include "model/edit/comments.h"

#include "model/edit/paths.h"
#include "runtime/base/names.h"

#include <QDateTime>
#include <QUuid>

namespace befall {
namespace {

void locateString(Thread& thread, const Project& project, const Compiled& compiled) {
    const Node* event = compiled.rules->findNode(split(thread.about, '.').front(), true);
    std::vector<std::string> files = project.filesIn("scenarios");
    files.insert(files.begin(), event ? compiled.eventFiles[event->event] : headFile);
    for (const std::string& file : files) {
        const Unit* unit = compiled.unit(file);
        for (const SourceText& text : unit ? std::span(unit->texts) : std::span<const SourceText>()) {
            if (std::ranges::count(text.keys, thread.about) == 0) continue;
            thread.place = {file, text.pointer};
            thread.card = {file, text.owner};
        }
    }
}

} // namespace

std::vector<Thread> threadsOf(const Project& project, const Compiled& compiled) {
    std::vector<std::string> files = project.filesIn("comments");
    std::erase_if(files, [&](const std::string& file) { return project.find(file)->error.has_value(); });
    // Clocks differ, so a reply may seem older than its comment.
    std::ranges::stable_sort(files, {}, [&](const std::string& file) {
        return std::pair(project.json(file).contains("reply_to"), stringIn(project.json(file), "time"));
    });
    std::vector<Thread> threads;
    std::unordered_map<std::string, std::size_t> byId;
    for (const std::string& file : files) {
        const Json& json = project.json(file);
        const auto [thread, isNew] =
            byId.emplace(json.contains("reply_to") ? stringIn(json, "reply_to") : stemOf(file), threads.size());
        if (isNew)
            threads.push_back({stringIn(json, "about"), stringIn(json, "language"), member(json, "done") == true, {}});
        if (isNew) threads.back().isReview = member(json, "review") == true;
        threads[thread->second].comments.push_back(
            {file, stringIn(json, "author"), stringIn(json, "time"), stringIn(json, "text")});
    }
    for (Thread& thread : threads) {
        if (!thread.language.empty())
            locateString(thread, project, compiled);
        else if (const Node* node = compiled.rules->findNode(thread.about, true))
            thread.place = thread.card = {compiled.eventFiles[node->event], node->pointer};
    }
    return threads;
}

void addComment(Project& project, const Thread& thread, const std::string& author, const std::string& text) {
    Json comment = {{"about", thread.about},
                    {"author", author},
                    {"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString()},
                    {"text", text}};
    if (!thread.language.empty()) comment["language"] = thread.language;
    if (thread.isReview && thread.comments.empty()) comment["review"] = true;
    if (!thread.comments.empty()) {
        const std::string& first = thread.comments.front().file;
        comment["reply_to"] =
            project.json(first).contains("reply_to") ? stringIn(project.json(first), "reply_to") : stemOf(first);
    }
    project.put("comments/" + QUuid::createUuid().toString(QUuid::Id128).toStdString() + ".json", std::move(comment));
}

void moveComments(Project& project, const std::string& fromPath, const std::string& toPath) {
    for (const std::string& file : project.filesIn("comments"))
        if (const std::string about = stringIn(project.json(file), "about"),
            moved = movedPath(about, {{fromPath, toPath}});
            moved != about)
            setValue(project, {file, "/about"}, moved);
}

} // namespace befall
