#include "widgets/kit/Worker.h"

namespace raptor {

Worker::Worker() {
    pool_.setMaxThreadCount(1);
}

Worker::~Worker() {
    cancel();
}

void Worker::start(Job job) {
    abandon();
    isCancelled_ = std::make_shared<std::atomic<bool>>();
    isBusy_ = true;
    pool_.start([this, job = std::move(job), isCancelled = isCancelled_] {
        Delivery delivery;
        try {
            delivery = job(*isCancelled);
        } catch (const std::exception& error) {
            qWarning("Background work failed: %s", error.what());
        }
        const auto deliver = [this, delivery, isCancelled] {
            if (!*isCancelled) {
                isBusy_ = false;
                if (delivery) {
                    delivery();
                }
            }
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

void Worker::abandon() {
    *isCancelled_ = true;
    isBusy_ = false;
    pool_.clear();
}

void Worker::cancel() {
    abandon();
    pool_.waitForDone();
}

} // namespace raptor
