#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <cstdint>
#include <vector>

namespace raptor::test {

/// A private PulseAudio server that this process plays to, and a recording of what it plays.
class NullSink {
public:
    static constexpr int rate = 44100;

    /// Throws if PulseAudio does not start. Make one before the first sound, and only one in a process.
    NullSink();
    ~NullSink();

    void stop();
    /// After stop(), at the same address, and with a new recording.
    void start();

    /// The left channel so far.
    std::vector<std::int16_t> recording() const;
    int length() const;

private:
    QTemporaryDir folder_;
    QProcess server_;
    QProcess recorder_;
};

} // namespace raptor::test
