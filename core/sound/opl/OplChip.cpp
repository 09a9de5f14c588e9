#include "core/sound/opl/OplChip.h"

#include <adplug/nemuopl.h>

#include <vector>

namespace raptor {
namespace {

bool holdsKey(int reg) {
    const int inSet = reg % opl::secondSet;
    return inSet >= opl::pitchHigh && inSet < opl::pitchHigh + opl::voicesInSet;
}

} // namespace

OplChip::OplChip(int rate) : rate_(rate), emulator_(std::make_unique<CNemuopl>(rate)) {}

OplChip::~OplChip() = default;

void OplChip::write(int reg, int value) {
    registers_.at(reg) = static_cast<std::uint8_t>(value);
    if (!skipping_) {
        send(reg, value);
    }
}

void OplChip::render(std::span<std::int16_t> samples) {
    emulator_->update(samples.data(), static_cast<int>(samples.size() / 2));
}

void OplChip::warmUp() {
    // The writes take 20 ms. But the time also sets the phase of vibrato and tremolo, and with it how layers beat
    // against each other; the recordings of the game have the phase of a chip that has run for about 100 ms.
    runUnheard(100);
}

void OplChip::beginSkip() {
    beforeSkip_ = registers_;
    skipping_ = true;
}

void OplChip::endSkip() {
    skipping_ = false;
    const auto sendChanged = [this](bool keys) {
        for (int reg = 0; reg < opl::registerCount; ++reg) {
            if (holdsKey(reg) == keys && registers_[reg] != beforeSkip_[reg]) {
                send(reg, registers_[reg]);
            }
        }
    };
    // A note must not start before its instrument is in place.
    sendChanged(false);
    runUnheard(20);
    sendChanged(true);
}

void OplChip::runUnheard(int milliseconds) {
    std::vector<std::int16_t> samples(std::size_t{2} * rate_ * milliseconds / 1000);
    render(samples);
}

void OplChip::send(int reg, int value) {
    emulator_->setchip(reg >> 8);
    emulator_->write(reg & 0xFF, value);
}

} // namespace raptor
