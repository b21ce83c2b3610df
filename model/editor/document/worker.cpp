#include "model/editor/document/worker.h"

namespace befall {

Worker::Worker() : thread_([this] { runTasks(); }) {}

Worker::~Worker() {
    cancel();
    enqueue(nullptr);
    thread_.join();
}

void Worker::enqueue(std::function<void()> task) {
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    hasTasks_.notify_one();
}

void Worker::runTasks() {
    while (true) {
        std::unique_lock lock(mutex_);
        hasTasks_.wait(lock, [this] { return !tasks_.empty(); });
        const auto task = std::move(tasks_.front());
        tasks_.pop_front();
        lock.unlock();
        if (!task) return;
        task();
    }
}

void Worker::start(Job job) {
    cancel();
    running_ = std::make_shared<Running>();
    enqueue([this, job = std::move(job), running = running_] {
        if (running->cancelled) return;
        onThread_ = running;
        running->promise.set_value(job(running->cancelled));
        post([this] { finish(); });
    });
}

void Worker::cancel() {
    if (!running_) return;
    running_->cancelled = true;
    replace(running_, nullptr);
}

bool Worker::finishWithin(std::chrono::milliseconds patience) {
    if (running_ && running_->result.wait_for(patience) != std::future_status::ready) return false;
    finish();
    return true;
}

void Worker::finish() {
    if (const auto job = std::exchange(running_, nullptr)) job->result.get()();
}

void Worker::discard(std::shared_ptr<const void> garbage) {
    enqueue([garbage = std::move(garbage)] {});
}

void Worker::post(Delivery news) {
    const std::scoped_lock lock(mutex_);
    news_.emplace_back([this, sender = onThread_, news = std::move(news)] {
        if (running_ && sender.lock() == running_) news();
    });
    QMetaObject::invokeMethod(this, "takeNews", Qt::QueuedConnection);
}

void Worker::takeNews() {
    std::unique_lock lock(mutex_);
    const Delivery news = std::move(news_.front());
    news_.pop_front();
    lock.unlock();
    news();
}

} // namespace befall
