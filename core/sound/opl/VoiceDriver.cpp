#include "core/sound/opl/VoiceDriver.h"

#include "core/sound/opl/Tuning.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace raptor {
namespace {

/// The key that a drum without a fixed pitch sounds, before its transposition.
constexpr int drumPitchKey = 60;

/// The mirror image of MIDI.
int sideOf(int pan) {
    if (pan <= 48) {
        return opl::rightSide;
    }
    return pan >= 96 ? opl::leftSide : opl::bothSides;
}

} // namespace

VoiceDriver::VoiceDriver(const InstrumentBank& bank, Chip chip, ChipSink sink)
    : bank_(&bank), chip_(chip), sink_(std::move(sink)), voices_(voiceCountOf(chip)), idle_(voices_.size()) {
    std::iota(idle_.begin(), idle_.end(), 0);
    busy_.reserve(voices_.size());
    powerOn();
}

void VoiceDriver::powerOn() {
    constexpr int waveformSelect = 0x01;
    constexpr int timerControl = 0x04;
    constexpr int keyboardSplit = 0x08;
    constexpr int opl3Mode = 0x105;

    clearRegisterSet(0);
    write(timerControl, 0x60);
    write(timerControl, 0x80);
    write(waveformSelect, 0x20);
    if (chip_ == Chip::Opl3) {
        write(opl3Mode, 1);
        clearRegisterSet(opl::secondSet);
    }
    write(keyboardSplit, 0x40);
    if (chip_ == Chip::Opl3) {
        write(opl3Mode, 1);
    }
}

void VoiceDriver::clearRegisterSet(int base) {
    const auto fill = [&](int first, int last, int value) {
        for (int reg = first; reg <= last; ++reg) {
            write(base + reg, value);
        }
    };
    fill(0x40, 0x55, opl::quietest);
    fill(0x60, 0xF5, 0);
    fill(0x01, 0x3F, 0);
}

void VoiceDriver::strike(int channel, int key, int velocity, int instrument) {
    ++strikes_;
    if (idle_.empty()) {
        const int stolen = voiceToSteal();
        lossSink_(voices_[stolen].strike, voices_[stolen].layer);
        free(stolen);
    }
    for (int layer = 0; layer < bank_->instruments.at(instrument).layerCount(); ++layer) {
        if (idle_.empty()) {
            lossSink_(strikes_, layer);
        } else {
            startLayer(channel, key, velocity, instrument, layer);
        }
    }
}

void VoiceDriver::release(int channel, int key) {
    freeChannel(channel, key);
}

void VoiceDriver::silence(int channel) {
    freeChannel(channel, std::nullopt);
}

void VoiceDriver::setVolume(int channel, int volume) {
    channels_.at(channel).volume = volume;
    for (int voice = 0; voice < countOf(voices_); ++voice) {
        if (plays(voice, channel)) {
            updateLoudness(voice);
        }
    }
}

void VoiceDriver::setBend(int channel, int bend) {
    channels_.at(channel).bend = bend;
    const auto bent = std::ranges::stable_partition(busy_, [&](int voice) { return !plays(voice, channel); });
    for (const int voice : bent) {
        if (pitchWordNow(voice) != voices_[voice].pitchWord) {
            sendPitch(voice);
        }
    }
}

void VoiceDriver::setPan(int channel, int pan) {
    if (chip_ == Chip::Opl2 || std::exchange(channels_.at(channel).side, sideOf(pan)) == sideOf(pan)) {
        return;
    }
    for (int voice = 0; voice < countOf(voices_); ++voice) {
        if (plays(voice, channel)) {
            sendConnection(voice);
        }
    }
}

void VoiceDriver::setMutedChannels(ChannelSet muted) {
    muted_ = muted;
    for (int voice = 0; voice < countOf(voices_); ++voice) {
        if (voices_[voice].instrument) {
            updateMuting(voice);
        }
    }
}

void VoiceDriver::startLayer(int channel, int key, int velocity, int instrument, int layer) {
    const int number = idle_.front();
    idle_.erase(idle_.begin());
    busy_.push_back(number);

    Voice& voice = voices_[number];
    voice.busy = true;
    voice.channel = channel;
    voice.key = key;
    voice.velocity = velocity;
    voice.strike = strikes_;
    updateMuting(number);
    // A voice that is not loaded anew also keeps the side of its last note, as in the game.
    if (voice.instrument != instrument || voice.layer != layer) {
        voice.instrument = instrument;
        voice.layer = layer;
        load(number);
    }
    updateLoudness(number);
    sendPitch(number);
}

void VoiceDriver::load(int voice) {
    const InstrumentLayer& layer = layerOf(voice);
    loadOperator(voice, opl::carrierOffset(voice), layer.carrier, opl::quietest);
    loadOperator(voice, opl::modulatorOffset(voice), layer.modulator,
                 layer.isAdditive() ? opl::quietest : layer.modulator.level);
    sendConnection(voice);
}

void VoiceDriver::loadOperator(int voice, int offset, const FmOperator& fm, int level) {
    writeLevel(voice, offset, fm.scaling | level);
    write(opl::character + offset, fm.character);
    write(opl::attackDecay + offset, fm.attackDecay);
    write(opl::sustainRelease + offset, fm.sustainRelease);
    write(opl::waveform + offset, fm.waveform);
}

void VoiceDriver::updateLoudness(int voice) {
    const int wanted = attenuationOf(voices_[voice].velocity, channels_.at(voices_[voice].channel).volume);
    if (wanted == attenuation(voice)) {
        return;
    }
    const int carrier = opl::carrierOffset(voice);
    writeLevel(voice, carrier, wanted | (registers_[opl::level + carrier] & opl::scalingBits));

    if (const InstrumentLayer& layer = layerOf(voice); layer.isAdditive()) {
        const int modulator = opl::modulatorOffset(voice);
        const int current = registers_[opl::level + modulator];
        if (const int value = std::max<int>(layer.modulator.level, wanted) | (current & opl::scalingBits);
            value != current) {
            writeLevel(voice, modulator, value);
        }
    }
}

void VoiceDriver::sendPitch(int voice) {
    const int word = voices_[voice].pitchWord = pitchWordNow(voice);
    write(opl::pitchLow + opl::voiceOffset(voice), word & 0xFF);
    writeKey(voice, word >> 8 | opl::keyOn);
}

void VoiceDriver::sendConnection(int voice) {
    write(opl::connection + opl::voiceOffset(voice),
          layerOf(voice).connection | channels_[voices_[voice].channel].side);
}

void VoiceDriver::free(int voice) {
    writeKey(voice, voices_[voice].pitchWord >> 8);
    voices_[voice].busy = false;
    std::erase(busy_, voice);
    idle_.push_back(voice);
}

void VoiceDriver::freeChannel(int channel, std::optional<int> key) {
    for (std::size_t i = 0; i < busy_.size();) {
        if (const int voice = busy_[i]; plays(voice, channel) && (!key || voices_[voice].key == key)) {
            free(voice);
        } else {
            ++i;
        }
    }
}

int VoiceDriver::voiceToSteal() const {
    int candidate = busy_.front();
    for (const int voice : busy_) {
        if (voices_[voice].layer == 1 || voices_[voice].channel >= voices_[candidate].channel) {
            candidate = voice;
        }
    }
    return candidate;
}

void VoiceDriver::updateMuting(int voice) {
    const bool muted = muted_.test(voices_[voice].channel);
    if (std::exchange(voices_[voice].muted, muted) == muted) {
        return;
    }
    for (const int offset : {opl::carrierOffset(voice), opl::modulatorOffset(voice)}) {
        writeLevel(voice, offset, registers_[opl::level + offset]);
    }
    writeKey(voice, registers_[opl::pitchHigh + opl::voiceOffset(voice)]);
}

const InstrumentLayer& VoiceDriver::layerOf(int voice) const {
    return bank_->instruments[voices_[voice].instrument.value()].layers[voices_[voice].layer];
}

int VoiceDriver::pitchWordNow(int voice) const {
    const Voice& state = voices_[voice];
    return pitchWordOf(bank_->instruments[state.instrument.value()], state.layer,
                       state.channel == drumChannel ? drumPitchKey : state.key, channels_[state.channel].bend);
}

void VoiceDriver::write(int reg, int value) {
    registers_[reg] = static_cast<std::uint8_t>(value);
    sink_(reg, value);
}

void VoiceDriver::writeLevel(int voice, int offset, int value) {
    registers_[opl::level + offset] = static_cast<std::uint8_t>(value);
    sink_(opl::level + offset, voices_[voice].muted ? value | opl::quietest : value);
}

void VoiceDriver::writeKey(int voice, int value) {
    const int reg = opl::pitchHigh + opl::voiceOffset(voice);
    registers_[reg] = static_cast<std::uint8_t>(value);
    sink_(reg, voices_[voice].muted ? value & ~opl::keyOn : value);
}

} // namespace raptor
