#include "core/sound/midi/DrumParts.h"

#include "core/base/Signature.h"
#include "core/sound/midi/MidiControllers.h"

namespace raptor {
namespace {

constexpr int xgDrumBank = 127;
constexpr int gm2DrumBank = 120;

MidiEvent resetTo(MidiStandard standard) {
    return {.type = MidiEventType::Reset, .number = static_cast<std::uint8_t>(standard)};
}

/// A run of values for a synthesizer's memory, after an address of three bytes.
struct ParameterWrite {
    ByteView bytes;

    int area() const { return bytes[0]; }
    int block() const { return bytes[1]; }
    std::optional<int> valueOf(int parameter) const {
        const int index = 3 + parameter - bytes[2];
        return index >= 3 && index < countOf(bytes) ? std::optional<int>(bytes[index]) : std::nullopt;
    }
};

std::optional<MidiEvent> drumPartEvent(int channel, std::optional<int> mode) {
    // The standard drum channel stays one, so a message that would make it melodic counts as dropped.
    if (!mode || channel > 15 || (channel == midiDrumChannel && mode == 0)) {
        return std::nullopt;
    }
    return MidiEvent{.type = MidiEventType::DrumPart, .channel = static_cast<std::uint8_t>(channel), .value = *mode};
}

std::optional<MidiEvent> eventOfGs(ParameterWrite write) {
    constexpr int patchArea = 0x40;
    constexpr int modeSet = 0x7F;
    constexpr int useForRhythm = 0x15;
    if ((write.area() == patchArea || write.area() == 0) && write.block() == 0 && write.valueOf(modeSet)) {
        return resetTo(MidiStandard::Gs);
    }
    if (write.area() != patchArea || write.block() >> 4 != 1) {
        return std::nullopt;
    }
    // The parts are numbered with the standard drum channel first.
    const int part = write.block() & 15;
    const int channel = part == 0 ? midiDrumChannel : part - (part <= midiDrumChannel ? 1 : 0);
    return drumPartEvent(channel, write.valueOf(useForRhythm));
}

std::optional<MidiEvent> eventOfXg(ParameterWrite write) {
    constexpr int partArea = 0x08;
    constexpr int systemOn = 0x7E;
    constexpr int resetAll = 0x7F;
    constexpr int partMode = 0x07;
    if (write.area() == 0 && write.block() == 0 && (write.valueOf(systemOn) || write.valueOf(resetAll))) {
        return resetTo(MidiStandard::Xg);
    }
    return write.area() == partArea ? drumPartEvent(write.block(), write.valueOf(partMode)) : std::nullopt;
}

} // namespace

std::optional<MidiEvent> eventOfSysEx(ByteView message) {
    // An escaped message has its own start, and some programs leave out the end.
    message = message.subspan(hasTag(message, "\xF0") ? 1 : 0);
    message = message.first(message.size() - (!message.empty() && message.back() == 0xF7 ? 1 : 0));
    // The first byte is the maker, and the second any device.
    if (hasTag(message, "\x7E") && (hasTag(message, "\x09\x01", 2) || hasTag(message, "\x09\x03", 2))) {
        return resetTo(MidiStandard::General);
    }
    if (message.size() > 8 && message[0] == 0x41 && hasTag(message, "\x42\x12", 2)) {
        return eventOfGs({message.subspan(4, message.size() - 5)}); // Without the checksum.
    }
    if (message.size() > 6 && message[0] == 0x43 && message[1] >> 4 == 1 && message[2] == 0x4C) {
        return eventOfXg({message.subspan(3)});
    }
    return std::nullopt;
}

bool DrumParts::follow(const MidiEvent& event) {
    if (event.type == MidiEventType::Reset) {
        Port& port = ports_[event.port];
        // A file that resets both a GS and an XG synthesizer may use XG's banks.
        port = {.standard = port.standard == MidiStandard::Xg ? port.standard : MidiStandard{event.number}};
        return true;
    }
    if (event.type == MidiEventType::DrumPart) {
        Port& port = ports_[event.port];
        port.byMessage[event.channel] = event.value != 0;
        port.byBank[event.channel] = false;
        return true;
    }
    if (event.type == MidiEventType::Controller && event.number == midi::Bank) {
        Port& port = ports_[event.port];
        // In GS, XG's drum bank holds the MT-32's melodic sounds.
        const bool isDrumBank =
            event.value == gm2DrumBank || (event.value == xgDrumBank && port.standard != MidiStandard::Gs);
        port.byBank[event.channel] = isDrumBank;
        return isDrumBank;
    }
    return false;
}

bool DrumParts::playsDrums(const MidiEvent& event) const {
    const auto port = ports_.find(event.port);
    return event.channel == midiDrumChannel ||
           (port != ports_.end() && (port->second.byMessage | port->second.byBank)[event.channel]);
}

} // namespace raptor
