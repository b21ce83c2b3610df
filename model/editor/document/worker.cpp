#include "model/editor/document/worker.h"

namespace befall {

Worker::Worker() {
    constexpr uint stackBytes = 16U << 20U; // enough for the deepest expression within the limits
    pool_.setMaxThreadCount(1);
    pool_.setStackSize(stackBytes);
}

Worker::~Worker() {
    cancel();
    pool_.waitForDone();
}

void Worker::start(Job job) {
    cancel();
    running_ = std::make_shared<Running>();
    pool_.start([this, job = std::move(job), running = running_] {
        if (running->cancelled) return;
        running->promise.set_value(job(running->cancelled));
        post([this, finished = std::weak_ptr(running)] {
            if (running_ && finished.lock() == running_) deliver();
        });
    });
}

void Worker::cancel() {
    if (!running_) return;
    running_->cancelled = true;
    discard(std::exchange(running_, nullptr));
}

void Worker::deliver() { std::exchange(running_, nullptr)->result.get()(); }

bool Worker::finishWithin(std::chrono::milliseconds patience) {
    if (running_ && running_->result.wait_for(patience) != std::future_status::ready) return false;
    finish();
    return true;
}

void Worker::finish() {
    if (running_) deliver();
}

void Worker::discard(std::shared_ptr<const void> garbage) {
    // The pool copies its function, so the garbage is held through a second pointer that the thread empties.
    pool_.start([held = std::make_shared<std::shared_ptr<const void>>(std::move(garbage))] { held->reset(); });
}

void Worker::post(Delivery news) { QMetaObject::invokeMethod(&pool_, std::move(news), Qt::QueuedConnection); }

} // namespace befall
