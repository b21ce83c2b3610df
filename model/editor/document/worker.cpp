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
        onThread_ = running;
        running->promise.set_value(job(running->cancelled));
        post([this] { deliver(); });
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

void Worker::post(Delivery news) {
    const auto ifCurrent = [this, sender = onThread_, news = std::move(news)] {
        if (running_ && sender.lock() == running_) news();
    };
    QMetaObject::invokeMethod(&pool_, ifCurrent, Qt::QueuedConnection);
}

} // namespace befall
