#pragma once

#include "core/sound/Mixer.h"
#include "widgets/shared/playback/SoundServerLink.h"

#include <QThread>

#include <chrono>
#include <memory>

namespace raptor {

/// Feeds a mixer's samples to the default sound device, on a thread of its own so that a busy window causes no gap.
class AudioOutput : public QObject {
    Q_OBJECT

public:
    /// How far the sound lags behind the mixer.
    static constexpr std::chrono::milliseconds latency{160};
    /// The same for a game, where a sound answers a key. It leaves less time to spare on a busy machine.
    static constexpr std::chrono::milliseconds gameLatency{44};

    explicit AudioOutput(Mixer& mixer);
    ~AudioOutput() override;

    /// The sample rate that the device takes, or nothing if there is no device.
    std::optional<int> findDevice() const;
    /// Opens the device unless it is open with that lag. Neither of these waits for the device.
    void open(int rate, std::chrono::milliseconds lag);
    void close();

signals:
    /// The device could not be opened, or went away.
    void lost();

private:
    class Stream;

    struct Opening {
        int rate = 0;
        std::chrono::milliseconds lag{};
    };

    void startStream(bool mayRenewLink);

    Mixer& mixer_;
    /// From the first sound on.
    std::optional<SoundServerLink> link_;
    QThread thread_;
    /// Lives in the audio thread, where `stream_` is made and destroyed.
    QObject context_;
    std::unique_ptr<Stream> stream_;
    std::optional<Opening> opening_;
};

} // namespace raptor
