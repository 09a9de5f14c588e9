#include "widgets/shared/playback/AudioOutput.h"

#include "widgets/shared/playback/SoundServerLink.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QTimer>

#include <utility>

namespace raptor {
namespace {

QAudioFormat stereoAt(int rate) {
    QAudioFormat format;
    format.setSampleRate(rate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

} // namespace

/// Tops the device's buffer up. A sink that pulls for itself takes 20 ms at a time, too much of a short buffer.
class AudioOutput::Stream {
public:
    Stream(Mixer& mixer, const QAudioDevice& device, Opening opening)
        : sink(device, stereoAt(opening.rate)), mixer_(mixer) {
        sink.setBufferSize(sink.format().bytesForDuration(std::chrono::microseconds(opening.lag).count()));
        input_ = sink.start();
        if (isOpen()) {
            timer_.setTimerType(Qt::PreciseTimer);
            timer_.callOnTimeout([this] { feed(); });
            timer_.start(opening.lag / 16);
            feed();
        }
    }
    ~Stream() {
        sink.disconnect();
        sink.stop();
    }

    bool isOpen() const { return input_ && sink.state() != QAudio::StoppedState; }

    QAudioSink sink;

private:
    void feed() {
        if (!isOpen()) {
            return;
        }
        if (unsent_.isEmpty()) {
            samples_.resize(std::max<qsizetype>(sink.bytesFree(), 0) / 4 * 2);
            mixer_.render(samples_);
            unsent_ = {reinterpret_cast<const char*>(samples_.data()), 2 * std::ssize(samples_)};
        }
        // Asked again at the last moment: Qt 6.4 never lets go of a lock if it writes to a server that has gone.
        if (!unsent_.isEmpty() && sink.bytesFree() > 0) {
            unsent_ = unsent_.sliced(std::max<qint64>(input_->write(unsent_.data(), unsent_.size()), 0));
        }
    }

    Mixer& mixer_;
    QIODevice* input_ = nullptr;
    QTimer timer_;
    std::vector<std::int16_t> samples_;
    QByteArrayView unsent_;
};

AudioOutput::AudioOutput(Mixer& mixer) : mixer_(mixer) {
    watchSoundServer();
    thread_.setObjectName("audio");
    context_.moveToThread(&thread_);
}

AudioOutput::~AudioOutput() {
    if (thread_.isRunning()) {
        QMetaObject::invokeMethod(&context_, [this] { stream_.reset(); }, Qt::BlockingQueuedConnection);
        // libpulse can abort if the process ends right after a stream is stopped.
        QThread::msleep(200);
    }
    thread_.quit();
    thread_.wait();
}

std::optional<int> AudioOutput::findDevice() const {
    if (opening_) {
        return opening_->rate;
    }
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        return std::nullopt;
    }
    return device.isFormatSupported(stereoAt(gameSampleRate)) ? gameSampleRate : device.preferredFormat().sampleRate();
}

void AudioOutput::open(int rate, std::chrono::milliseconds lag) {
    if (opening_ && opening_->lag == lag) {
        return;
    }
    opening_ = {rate, lag};
    thread_.start(QThread::HighestPriority);
    // Always a new sink: one that is restarted shrinks its buffer each time.
    QMetaObject::invokeMethod(&context_, [this, opening = *opening_, device = QMediaDevices::defaultAudioOutput()] {
        stream_.reset();
        stream_ = std::make_unique<Stream>(mixer_, device, opening);
        if (!stream_->isOpen() && renewSoundServerLink()) {
            stream_ = std::make_unique<Stream>(mixer_, device, opening);
        }
        if (!stream_->isOpen()) {
            emit lost();
        }
        connect(&stream_->sink, &QAudioSink::stateChanged, &context_, [this](QAudio::State state) {
            if (state == QAudio::StoppedState) {
                emit lost();
            }
        });
    });
}

void AudioOutput::close() {
    if (std::exchange(opening_, std::nullopt)) {
        QMetaObject::invokeMethod(&context_, [this] { stream_.reset(); });
    }
}

} // namespace raptor
