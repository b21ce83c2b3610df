#pragma once

#include <QThreadPool>
#include <atomic>
#include <future>

namespace befall {

/// Does one job at a time away from the UI thread. A newer job cancels the one before, whose result is dropped.
class Worker {
public:
    /// Runs on the UI thread, with what the job found.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const std::atomic<bool>& cancelled)>;

    Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    void start(Job job);
    void cancel();
    /// Delivers at once if the job ends in this time, so that quick work never shows a state in between.
    bool finishWithin(std::chrono::milliseconds patience);
    void finish();
    [[nodiscard]] bool isBusy() const { return running_ != nullptr; }
    /// Frees something large without holding up the window.
    void discard(std::shared_ptr<const void> garbage);
    /// For a job to tell of its progress. Dropped, like its result, if the job is cancelled meanwhile.
    void post(Delivery news);

private:
    struct Running {
        std::atomic<bool> cancelled = false;
        std::promise<Delivery> promise;
        std::future<Delivery> result = promise.get_future();
    };
    void deliver();

    std::shared_ptr<Running> running_;
    std::weak_ptr<Running> onThread_; ///< only the pool's thread touches it
    QThreadPool pool_;
};

} // namespace befall
