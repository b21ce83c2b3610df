#include "model/editor/document/document.h"

#include "model/project/disk.h"
#include "model/project/saving.h"

#include <QDir>

namespace befall {
namespace {

/// The nearest thing to `address` that exists.
Address nearest(const Project& project, Address address) {
    if (!project.find(address.file)) return {};
    while (!address.pointer.empty() && valueAt(project, address).is_null()) address = address.parent().parent();
    return address;
}

} // namespace

/// Holds the changed files before and after, so that nobody writes an inverse.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, QString mergeKey, const Draft& draft)
        : QUndoCommand(label), document_(document), mergeKey_(std::move(mergeKey)), before_{{}, document.focus_},
          after_{{}, draft.focus} {
        for (const std::string& path : changedFiles(document.project_, draft.project)) {
            before_.files[path] = document.project_.find(path);
            after_.files[path] = draft.project.find(path);
        }
    }

    [[nodiscard]] bool isEmpty() const { return after_.files.empty(); }
    [[nodiscard]] int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }
    void undo() override { restore(before_); }
    void redo() override { restore(after_); }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = dynamic_cast<const Step*>(other);
        if (!next || next->mergeKey_ != mergeKey_) return false;
        before_.files.insert(next->before_.files.begin(), next->before_.files.end());
        for (const auto& [path, file] : next->after_.files) after_.files[path] = file;
        after_.focus = next->after_.focus;
        return true;
    }

private:
    struct Side {
        std::map<std::string, FilePtr> files; ///< null where there is no file
        Focus focus;
    };

    void restore(const Side& side) {
        Project project = document_.project_;
        for (const auto& [path, file] : side.files) {
            if (file)
                project.files[path] = file;
            else
                project.files.erase(path);
        }
        document_.show(std::move(project), side.focus);
    }

    Document& document_;
    QString mergeKey_;
    Side before_;
    Side after_;
};

Document::Document(QObject* parent) : QObject(parent), compiled_(compile(project_)), savedSchema_(compiled_->schema) {
    connect(&history_, &QUndoStack::indexChanged, this, &Document::historyChanged);
}

Document::~Document() { history_.disconnect(); }

void Document::show(Project project, Focus focus) {
    project_ = std::move(project);
    compiled_ = compile(project_, compiled_.get());
    focus.node = nearest(project_, focus.node);
    focus.thing = nearest(project_, focus.thing);
    const bool moved = std::exchange(focus_, focus) != focus;
    Q_EMIT compiledAgain();
    // Forms follow the focus first, or for a moment they would show a file that has been renamed as empty.
    if (moved) Q_EMIT focusChanged();
    Q_EMIT changed();
}

void Document::apply(const QString& label, const QString& mergeKey, const std::function<void(Draft&)>& edit) {
    Draft draft{project_, focus_};
    edit(draft);
    auto step = std::make_unique<Step>(*this, label,
                                       mergeKey.isEmpty() ? mergeKey : mergeKey + '/' + QString::number(saves_), draft);
    if (!step->isEmpty()) history_.push(step.release());
}

bool Document::isFresh(const Address& named) const {
    if (!listIn(valueAt(project_, named), "was").empty()) return false;
    const Identity identity = identityAt(project_, named);
    if (identity.subject == Subject::Path) return !savedSchema_->findPath(identity.qualifiedId, true);
    if (named.pointer.empty()) return !saved_.find(named.file);
    return !hasId(valueAt(saved_, named.parent()), idOf(valueAt(project_, named)));
}

Result<Address> Document::rename(Draft& draft, const Address& named, const std::string& id) {
    const Identity before = identityAt(project_, named);
    const bool fresh = isFresh(named);
    auto renamed = befall::rename(draft.project, *compiled_, named, id, fresh ? FormerId::Forget : FormerId::Keep);
    if (!renamed) return renamed;
    for (Address* focused : {&draft.focus.node, &draft.focus.thing})
        if (focused->file == named.file) focused->file = renamed->file;
    if (fresh && before.subject == Subject::Path)
        Q_EMIT pathRenamed(before.qualifiedId, identityAt(draft.project, *renamed).qualifiedId);
    return renamed;
}

void Document::load(Project project) {
    history_.clear();
    saved_ = project_ = std::move(project);
    compiled_ = compile(project_);
    savedSchema_ = compiled_->schema;
    focus_ = {};
    if (const auto events = project_.filesIn("events"); !events.empty()) focus_.node.file = events.front();
    if (isOpen()) focus_.thing.file = headFile;
    Q_EMIT loaded();
    Q_EMIT focusChanged();
    Q_EMIT changed();
}

std::vector<std::string> Document::clashingFiles() const {
    std::vector<std::string> paths = changedFiles(saved_, project_);
    std::erase_if(paths, [&](const std::string& path) {
        const FilePtr onDisk = readProjectFile(project_.root, path);
        const FilePtr known = saved_.find(path);
        return !onDisk || (known && known->bytes == onDisk->bytes);
    });
    return paths;
}

Result<void> Document::save() {
    auto saved = saveProject(saved_, project_);
    if (!saved) return saved;
    saved_ = project_;
    savedSchema_ = compiled_->schema;
    ++saves_;
    Q_EMIT changed();
    return saved;
}

void Document::recheck() {
    if (std::ranges::any_of(compiled_->findings,
                            [](const Finding& finding) { return finding.code == "missing-image"; }))
        show(project_, focus_);
}

void Document::setFocus(const Focus& focus) {
    if (std::exchange(focus_, focus) != focus) Q_EMIT focusChanged();
}

QString Document::name() const { return schema().name.empty() ? QDir(project_.root).dirName() : qs(schema().name); }

} // namespace befall
