#include "model/editor/document/document.h"

#include "model/edit/paths.h"
#include "model/edit/raising.h"
#include "model/project/change.h"
#include "model/project/saving.h"
#include "model/project/templates.h"
#include "model/text/locale_data.h"

#include <QDir>

namespace befall {
namespace {

/// The node in an earlier version of the project, under any of its ids; null if it is newer.
const Json* earlierNode(const Project& earlier, const Project& project, const Address& node) {
    const Json& now = valueAt(project, node);
    const auto isSame = [&](const Json& old) { return idOf(old) == idOf(now) || hasId(listIn(now, "was"), idOf(old)); };
    if (node.pointer.empty()) {
        if (const Json& old = earlier.json(node.file); isSame(old)) return &old;
        for (const std::string& path : changedFiles(earlier, project))
            if (const Json& old = earlier.json(path); path.starts_with("events/") && old.is_object() && isSame(old))
                return &old;
    } else if (const Json* parent = earlierNode(earlier, project, node.parent().parent())) {
        for (const char* list : {"choices", "outcomes"})
            for (const Json& old : listIn(*parent, list))
                if (isSame(old)) return &old;
    }
    return nullptr;
}

} // namespace

Document::Document(QObject* parent)
    : QObject(parent), history_([this](const History::Side& side) { restore(side.files, side.focus); }) {
    connect(&history_, &QUndoStack::indexChanged, this, &Document::historyChanged);
    for (const auto signal : {&Document::loaded, &Document::compiledAgain})
        connect(this, signal, this, [this] { events_.setThreads(threadsOf(*project_, *compiled_)); });
}

Document::~Document() { history_.disconnect(); }

bool Document::isLarge() const {
    constexpr std::size_t mostAtOnce = 100;
    constexpr std::size_t mostDeclared = 800;
    const Json& head = project_->json(headFile);
    std::size_t declared = listIn(head, "variables").size();
    for (const Json& one : listIn(head, "enums")) declared += listIn(one, "values").size();
    return events_.entries().size() > mostAtOnce || declared > mostDeclared;
}

Address Document::addressOf(const std::string& path) const {
    const Node* node = compiled_->rules->findNode(path, true);
    return node ? Address{compiled_->eventFiles[node->event], node->pointer} : Address{};
}

void Document::show(Project project, Focus focus, const std::vector<std::string>& paths) {
    compiler_.replace(project_, std::make_shared<const Project>(std::move(project)));
    events_.update(*project_, paths);
    for (const std::string& path : paths) {
        unsaved_.erase(path);
        if (!haveSameBytes(saved_->find(path), project_->find(path))) unsaved_.insert(path);
    }
    focus.keepWithin(*project_);
    if (isForTranslator_) focus.screen = "translate";
    if (focus.node.file.empty() && !events_.entries().empty())
        focus.root = focus.node.file = events_.entries().front()->file;
    const bool moved = assignIfChanged(focus_, focus);
    if (isLarge()) {
        compileAside();
    } else {
        compiler_.cancel();
        latest_ = nullptr;
        compiled_ = compile(*project_, compiled_.get());
        Q_EMIT compiledAgain();
    }
    // Forms follow the focus first, or for a moment they would show a file that has been renamed as empty.
    if (moved) Q_EMIT focusChanged();
    Q_EMIT changed();
}

void Document::compileAside() {
    if (!latest_) latest_ = std::make_shared<std::shared_ptr<const Compiled>>(compiled_);
    compiler_.start([this, project = project_, latest = latest_](const auto& /*cancelled*/) {
        *latest = compile(*project, latest->get());
        return [this, result = *latest] {
            auto before = std::exchange(compiled_, result);
            Q_EMIT compiledAgain();
            Q_EMIT changed();
            compiler_.discard(std::move(before)); // only now, or a view would be the last to let go of it
            raiseFormatIfNeeded();
            followTitles();
        };
    });
}

void Document::catchUp() {
    while (isCompiling()) compiler_.finish();
}

void Document::restore(const Changes& files, const Focus& focus) {
    unjudged_.reset();
    Project project = *project_;
    std::vector<std::string> paths;
    for (const auto& [path, file] : files) {
        project.set(path, file);
        paths.push_back(path);
    }
    show(std::move(project), focus, paths);
}

void Document::apply(const QString& label, const QString& mergeKey, const std::function<void(Draft&)>& edit) {
    Draft draft{*project_, focus_};
    edit(draft);
    const std::vector<std::string> paths = changedFiles(*project_, draft.project);
    if (paths.empty()) return;
    if (!std::ranges::all_of(paths, [&](const std::string& path) { return mayChange(path); })) {
        Q_EMIT refused();
        return;
    }
    History::Side before{{}, focus_};
    History::Side after{{}, draft.focus};
    for (const std::string& path : paths) {
        before.files[path] = project_->find(path);
        after.files[path] = draft.project.find(path);
    }
    const QString key = mergeKey.isEmpty() ? "edit " + QString::number(++edits_) : mergeKey;
    history_.record(label, key + '/' + QString::number(saves_), std::move(before), std::move(after));
    if (project_->format() == 1 && !unjudged_) unjudged_ = {project_, compiled_->novelties, {}};
    if (unjudged_) unjudged_->mergeKey = key;
    show(std::move(draft.project), std::move(draft.focus), paths);
    raiseFormatIfNeeded();
}

void Document::raiseFormatIfNeeded() {
    if (!unjudged_ || isCompiling()) return;
    const EditToJudge edit = std::move(*unjudged_);
    unjudged_.reset();
    if (compiled_->novelties <= edit.novelties || project_->format() != 1) return;
    QStringList moved;
    apply(undoLabel(), edit.mergeKey, [&](Draft& draft) {
        for (const std::string& key : raiseFormat(draft.project, *edit.before)) moved.append(qs(key));
    });
    Q_EMIT formatRaised(moved);
}

void Document::undo() {
    titles_.clear();
    history_.undo();
}

bool Document::isFresh(const Address& named) const {
    if (!listIn(valueAt(*project_, named), "was").empty()) return false;
    const auto knows = [&](const Project& earlier) {
        if (identityAt(*project_, named).subject == Subject::Path)
            return earlierNode(earlier, *project_, named) != nullptr;
        if (named.pointer.empty()) return earlier.find(named.file) != nullptr;
        return hasId(valueAt(earlier, named.parent()), idOf(valueAt(*project_, named)));
    };
    return !knows(*saved_) && !(exported_ && knows(*exported_));
}

Result<Address> Document::rename(Draft& draft, const Address& named, const std::string& id) {
    const Identity before = identityAt(*project_, named);
    const bool fresh = isFresh(named);
    auto renamed = befall::rename(draft.project, *compiled_, named, id, fresh ? FormerId::Forget : FormerId::Keep);
    if (!renamed) return renamed;
    draft.focus.followFile(named.file, renamed->file);
    for (TitleToFollow& waiting : titles_)
        if (waiting.title.file == named.file) waiting.title.file = renamed->file;
    if (fresh && before.subject == Subject::Path)
        Q_EMIT pathRenamed(before.qualifiedId, pathOf(draft.project, *renamed));
    return renamed;
}

Address Document::namedBy(const Address& title) {
    return title.parent().key() == "values" ? title.parent().parent() : title.parent();
}

void Document::followTitle(const Address& title, const QString& mergeKey) {
    titles_.push_back({title, idOf(valueAt(*project_, namedBy(title))), mergeKey});
    followTitles();
}

void Document::followTitles() {
    while (!titles_.empty() && !isCompiling()) {
        const TitleToFollow next = titles_.back();
        titles_.pop_back();
        const Address owner = namedBy(next.title);
        if (idOf(valueAt(*project_, owner)) != next.id || !isFresh(owner)) continue;
        const std::string group = next.id.substr(0, next.id.rfind('.') + 1);
        const std::string wanted =
            freeId(group + idFromWords(stringIn(valueAt(*project_, next.title.parent()), next.title.key()), "untitled"),
                   [&](const std::string& other) { return isIdTaken(*project_, *compiled_, owner, other); });
        apply(tr("Rename"), next.mergeKey, [&](Draft& draft) { (void)rename(draft, owner, wanted); });
    }
}

void Document::load(Project project, std::shared_ptr<const Compiled> compiled, bool isForTranslator) {
    isForTranslator_ = isForTranslator;
    isUnfinished_ = isBeingSaved(project.root);
    history_.clear();
    compiler_.cancel();
    compiler_.replace(compiled_, std::move(compiled));
    saved_ = project_ = std::make_shared<const Project>(std::move(project));
    latest_ = nullptr;
    exported_ = nullptr;
    unsaved_.clear();
    isMissing_ = false;
    titles_.clear();
    unjudged_.reset();
    events_ = {};
    events_.update(*project_, project_->filesIn("events"));
    focus_ = {};
    if (isForTranslator_) focus_.screen = "translate";
    if (!events_.entries().empty()) focus_.node.file = events_.entries().front()->file;
    focus_.keepWithin(*project_);
    Q_EMIT loaded();
    Q_EMIT focusChanged();
    Q_EMIT changed();
}

Result<void> Document::saveWhole() {
    Project onDisk = *saved_;
    std::erase_if(onDisk.files,
                  [&](const auto& file) { return !QFileInfo::exists(onDisk.root + '/' + qs(file.first)); });
    QDir().mkpath(onDisk.root);
    return saveOver(onDisk);
}

Result<void> Document::saveOver(const Project& onDisk) {
    if (!titles_.empty() || unjudged_) catchUp();
    auto saved = saveProject(onDisk, *project_);
    if (saved || saved.error().code == unfinishedSave) noteSaved();
    return saved;
}

Result<void> Document::saveAs(const QString& folder) {
    if (!titles_.empty() || unjudged_) catchUp();
    return saveProjectAs(*project_, folder).map([&] {
        setFolder(folder);
        noteSaved();
    });
}

void Document::noteExported() {
    compiler_.replace(exported_, project_);
    ++saves_;
}

void Document::noteSaved() {
    compiler_.replace(saved_, project_);
    compiler_.replace(exported_, {});
    unsaved_.clear();
    isMissing_ = false;
    isUnfinished_ = isBeingSaved(project_->root);
    ++saves_;
    Q_EMIT changed();
}

void Document::setFolder(const QString& root) {
    const QString full = QDir::cleanPath(QFileInfo(root).absoluteFilePath());
    saved_ = std::make_shared<const Project>(Project{full, saved_->files});
    isMissing_ = false;
    show({full, project_->files}, focus_, {});
}

void Document::setMissing(bool isMissing) {
    if (assignIfChanged(isMissing_, isMissing)) Q_EMIT changed();
}

void Document::setClashing(bool isClashing) {
    if (assignIfChanged(isClashing_, isClashing)) Q_EMIT changed();
}

QString Document::folder() const { return QDir::toNativeSeparators(project_->root); }

bool Document::isSourceRightToLeft() const { return isRightToLeft(schema().languages[0].tag); }

void Document::reload(const Changes& files) {
    Project saved = *saved_;
    std::set<std::string> replaced;
    Focus focus = focus_;
    for (const auto& [path, file] : files) {
        saved.set(path, file);
        if (!haveSameBytes(file, project_->find(path))) replaced.insert(path);
        // An event that comes back in another group is still the one that the user was looking at.
        if (const std::string before = events_.fileOf(stemOf(path));
            file && path.starts_with("events/") && files.contains(before) && !files.at(before))
            focus.followFile(before, path);
    }
    saved_ = std::make_shared<const Project>(std::move(saved));
    history_.forget(replaced);
    restore(files, focus);
}

void Document::recheck() {
    if (std::ranges::any_of(compiled_->findings,
                            [](const Finding& finding) { return finding.code == "missing-image"; }))
        restore({}, focus_);
}

void Document::setFocus(Focus focus) {
    if (isForTranslator_) focus.screen = "translate";
    if (assignIfChanged(focus_, std::move(focus))) Q_EMIT focusChanged();
}

QString Document::name() const { return schema().name.empty() ? QDir(project_->root).dirName() : qs(schema().name); }

} // namespace befall
