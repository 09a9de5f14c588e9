#pragma once

#include "core/sound/Mixer.h"

#include <QThread>

#include <chrono>
#include <memory>

namespace raptor {

/// Pulls a mixer's samples to the default sound device, on a thread of its own so that a busy window causes no gap.
class AudioOutput : public QObject {
    Q_OBJECT

public:
    /// How far the sound lags behind the mixer.
    static constexpr std::chrono::milliseconds latency{160};

    explicit AudioOutput(Mixer& mixer);
    ~AudioOutput() override;

    /// The sample rate that the device takes, or nothing if there is no device.
    std::optional<int> findDevice() const;
    /// Opens the device unless it is open. False if it cannot be.
    bool open(int rate);
    void close();

signals:
    /// The device went away while it was open.
    void lost();

private:
    class Stream;

    Mixer& mixer_;
    QThread thread_;
    /// Lives in the audio thread, where `stream_` is made and destroyed.
    QObject context_;
    std::unique_ptr<Stream> stream_;
    bool wasUsed_ = false;
};

} // namespace raptor
