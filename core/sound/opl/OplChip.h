#pragma once

#include "core/sound/opl/OplRegisters.h"

#include <array>
#include <cstdint>
#include <memory>
#include <span>

class CNemuopl;

namespace raptor {

/// AdPlug's Nuked OPL3. It queues writes and takes one every two of its own samples, which is the game's pacing.
class OplChip {
public:
    explicit OplChip(int rate);
    ~OplChip();

    void write(int reg, int value);
    /// Fills `samples` with interleaved stereo.
    void render(std::span<std::int16_t> samples);
    /// Runs unheard after the power-on writes, so that the first notes do not queue behind them.
    void warmUp();

    /// Keeps writes back until endSkip(), which makes just those that still matter.
    void beginSkip();
    void endSkip();

private:
    using Registers = std::array<std::uint8_t, opl::registerCount>;

    void send(int reg, int value);
    void runUnheard(int milliseconds);

    int rate_;
    std::unique_ptr<CNemuopl> emulator_;
    Registers registers_{};
    Registers beforeSkip_{};
    bool skipping_ = false;
};

} // namespace raptor
