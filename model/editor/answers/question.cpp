#include "model/editor/answers/question.h"

#include "model/editor/document/wording.h"

#include <QThread>

namespace befall {

void Question::componentComplete() {
    RowsView::componentComplete();
    connect(&singleton<ForecastController>(), &ForecastController::statusChanged, this, &Question::update);
    connect(&document(), &Document::focusChanged, this, &Question::update);
    connect(&document(), &Document::loaded, this, &Question::forget);
}

void Question::refresh() {
    singleton<ForecastReport>().answers[metaObject()->className()] = {section_, section_ && isStale()};
    Q_EMIT changed();
}

void Question::forget() {
    section_ = nullptr;
    asked_.reset();
    summary_.clear();
    rows_.clear();
    cancel();
}

void Question::cancel() {
    worker_.cancel();
    refresh();
}

bool Question::isStale() const {
    return asked_ && (asked_->second != setup() || !changedFiles(*asked_->first, project()).empty());
}

void Question::ask(Work work) {
    document().catchUp();
    progress_ = 0;
    worker_.start([this, work = std::move(work), now = document().snapshot(),
                   wanted = setup()](const std::atomic<bool>& cancelled) {
        const auto tell = [this](double share) {
            worker_.post([this, share] {
                progress_ = share;
                Q_EMIT changed();
            });
        };
        Worker::Delivery show;
        try {
            const auto plan = wanted.planFor(now.compiled->rules);
            if (!plan) throw NoticeError(plan.error());
            show = work(*plan, {static_cast<unsigned>(QThread::idealThreadCount()), cancelled, tell});
        } catch (const NoticeError& error) {
            show = [this, notice = error.notice] {
                rows_.clear();
                section_ = nullptr;
                summary_ = Wording::notice(notice);
            };
        }
        return [this, show, now, wanted] {
            asked_ = {now.project, wanted};
            show();
            refresh();
        };
    });
    Q_EMIT changed();
}

} // namespace befall
