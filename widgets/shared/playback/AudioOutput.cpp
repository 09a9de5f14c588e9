#include "widgets/shared/playback/AudioOutput.h"

#include <QAudioSink>
#include <QMediaDevices>

#include <cstring>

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

class AudioOutput::Stream : public QIODevice {
public:
    Stream(Mixer& mixer, const QAudioDevice& device, int rate) : sink(device, stereoAt(rate)), mixer_(mixer) {
        open(ReadOnly | Unbuffered);
        sink.setBufferSize(sink.format().bytesForDuration(std::chrono::microseconds(latency).count()));
        sink.start(this);
    }
    ~Stream() override { sink.stop(); }

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return 1 << 20; }

    QAudioSink sink;

private:
    qint64 readData(char* data, qint64 size) override {
        samples_.resize(size / 4 * 2);
        mixer_.render(samples_);
        const std::span bytes = std::as_bytes(std::span(samples_));
        std::ranges::copy(bytes, reinterpret_cast<std::byte*>(data));
        return std::ssize(bytes);
    }
    qint64 writeData(const char*, qint64) override { return -1; }

    Mixer& mixer_;
    std::vector<std::int16_t> samples_;
};

AudioOutput::AudioOutput(Mixer& mixer) : mixer_(mixer) {
    thread_.setObjectName("audio");
    context_.moveToThread(&thread_);
}

AudioOutput::~AudioOutput() {
    close();
    if (wasUsed_) {
        // libpulse can abort if the process ends right after a stream is stopped.
        QThread::msleep(200);
    }
    thread_.quit();
    thread_.wait();
}

std::optional<int> AudioOutput::findDevice() const {
    if (stream_) {
        return stream_->sink.format().sampleRate();
    }
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        return std::nullopt;
    }
    return device.isFormatSupported(stereoAt(gameSampleRate)) ? gameSampleRate : device.preferredFormat().sampleRate();
}

bool AudioOutput::open(int rate) {
    if (stream_) {
        return true;
    }
    wasUsed_ = true;
    thread_.start(QThread::HighestPriority);
    // Always a new sink: one that is restarted shrinks its buffer each time.
    const auto start = [this, rate, device = QMediaDevices::defaultAudioOutput()] {
        stream_ = std::make_unique<Stream>(mixer_, device, rate);
        if (stream_->sink.error() == QAudio::OpenError) {
            stream_.reset();
            return;
        }
        connect(&stream_->sink, &QAudioSink::stateChanged, &context_,
                [this, sink = &stream_->sink](QAudio::State state) {
                    if (state == QAudio::StoppedState && sink->error() != QAudio::NoError) {
                        emit lost();
                    }
                });
    };
    QMetaObject::invokeMethod(&context_, start, Qt::BlockingQueuedConnection);
    return stream_ != nullptr;
}

void AudioOutput::close() {
    if (stream_) {
        const auto stop = [this] {
            stream_->sink.disconnect();
            stream_.reset();
        };
        QMetaObject::invokeMethod(&context_, stop, Qt::BlockingQueuedConnection);
    }
}

} // namespace raptor
