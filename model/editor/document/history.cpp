#include "model/editor/document/history.h"

#include <QScopedValueRollback>

namespace befall {

class History::Step : public QUndoCommand {
public:
    Step(History& history, const QString& label, QString mergeKey, Side before, Side after)
        : QUndoCommand(label), history_(history), mergeKey_(std::move(mergeKey)), before_(std::move(before)),
          after_(std::move(after)) {}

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

    /// A copy, unless it touches a file in `lost`; then all its files join those.
    [[nodiscard]] std::unique_ptr<Step> survivor(std::set<std::string>& lost) const {
        if (std::ranges::none_of(after_.files, [&](const auto& file) { return lost.contains(file.first); }))
            return std::make_unique<Step>(history_, text(), QString(), before_, after_);
        for (const auto& file : after_.files) lost.insert(file.first);
        return nullptr;
    }

private:
    void restore(const Side& side) const {
        if (!history_.isSilent_) history_.restore_(side);
    }

    History& history_;
    QString mergeKey_;
    Side before_;
    Side after_;
};

void History::record(const QString& label, const QString& mergeKey, Side before, Side after) {
    const QScopedValueRollback silence(isSilent_, true);
    push(new Step(*this, label, mergeKey, std::move(before), std::move(after)));
}

void History::forget(const std::set<std::string>& paths) {
    const auto survivorsFrom = [&](int first, int direction) {
        std::set<std::string> lost = paths;
        std::vector<std::unique_ptr<Step>> steps;
        for (int i = first; i >= 0 && i < count(); i += direction)
            if (auto step = dynamic_cast<const Step&>(*command(i)).survivor(lost)) steps.push_back(std::move(step));
        return steps;
    };
    auto done = survivorsFrom(index() - 1, -1);
    auto undone = survivorsFrom(index(), 1);
    std::ranges::reverse(done);
    const QScopedValueRollback silence(isSilent_, true);
    clear();
    for (auto* steps : {&done, &undone})
        for (std::unique_ptr<Step>& step : *steps) push(step.release());
    setIndex(static_cast<int>(done.size()));
}

} // namespace befall
