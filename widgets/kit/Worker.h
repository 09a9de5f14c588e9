#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace raptor {

/// Runs jobs off the GUI thread, one at a time, where only the newest matters: a new job cancels those before it.
/// Declare it after the members that its jobs use, since its destructor is what waits for them.
class Worker : public QObject {
public:
    /// What a job hands back, to be run on the GUI thread unless the job was cancelled meanwhile.
    using Delivery = std::function<void()>;
    using Job = std::function<Delivery(const std::atomic<bool>& isCancelled)>;

    Worker();
    ~Worker() override;

    void start(Job job);
    /// Cancels the job without waiting for it.
    void abandon();
    /// Returns once no job is running.
    void cancel();
    /// Whether a job has yet to deliver.
    bool isBusy() const { return isBusy_; }

private:
    QThreadPool pool_;
    std::shared_ptr<std::atomic<bool>> isCancelled_ = std::make_shared<std::atomic<bool>>();
    bool isBusy_ = false;
};

} // namespace raptor
