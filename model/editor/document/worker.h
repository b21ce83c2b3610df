#pragma once

#include <QObject>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <future>
#include <thread>

namespace befall {

/// Does one job at a time away from the UI thread. A newer job cancels the one before, whose result is dropped.
/// All that crosses between the threads passes a std::mutex, since ThreadSanitizer cannot see Qt's own locks.
class Worker : public QObject {
    Q_OBJECT

public:
    /// Runs on the UI thread, with what the job found.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const std::atomic<bool>& cancelled)>;

    Worker();
    ~Worker() override;

    void start(Job job);
    void cancel();
    /// Delivers at once if the job ends in this time, so that quick work never shows a state in between.
    bool finishWithin(std::chrono::milliseconds patience);
    void finish();
    [[nodiscard]] bool isBusy() const { return running_ != nullptr; }
    /// Frees something large without holding up the window.
    void discard(std::shared_ptr<const void> garbage);
    /// Sets it, and discards what it held.
    template <class Held> void replace(std::shared_ptr<Held>& held, std::type_identity_t<std::shared_ptr<Held>> next) {
        held.swap(next);
        discard(std::move(next));
    }
    /// For a job to tell of its progress. Dropped, like its result, if the job is cancelled meanwhile.
    void post(Delivery news);

private:
    struct Running {
        std::atomic<bool> cancelled = false;
        std::promise<Delivery> promise;
        std::future<Delivery> result = promise.get_future();
    };
    void enqueue(std::function<void()> task);
    void runTasks();
    Q_INVOKABLE void takeNews();

    std::shared_ptr<Running> running_;
    std::weak_ptr<Running> onThread_; ///< only `thread_` touches it
    std::mutex mutex_;
    std::condition_variable hasTasks_;
    std::deque<std::function<void()>> tasks_; ///< an empty one ends the thread
    std::deque<Delivery> news_;
    std::thread thread_;
};

} // namespace befall
