#include "core/format/MusFaults.h"

#include "core/base/Error.h"
#include "core/format/InstrumentBank.h"
#include "core/format/MusScore.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

using enum MusFaultKind;

MusHarm harmOf(MusFaultKind kind) {
    switch (kind) {
    case NoLength:
    case StrikeWithoutProgram:
    case ProgramTooHigh:
    case NoEnd: return MusHarm::Fatal;
    case VelocityTooHigh:
    case WaitAfterEnd:
    case DelayTooLong: return MusHarm::Garbled;
    case NotMus:
    case UndefinedEvent:
    case TooBig: return MusHarm::Rejected;
    case UndeclaredChannel:
    case StrikeWithoutVelocity:
    case EffectsChannelUsed: break;
    }
    return MusHarm::Warning;
}

bool isDefined(const MusEvent& event) {
    switch (event.type) {
    case MusEventType::System: return event.control() >= MusControl::SoundsOff && event.control() <= MusControl::Reset;
    case MusEventType::Controller: return event.control() <= MusControl::SoftPedal;
    default: return event.type != MusEventType::Undefined5 && event.type != MusEventType::Undefined7;
    }
}

class FaultFinder {
public:
    explicit FaultFinder(const MusScore& score) : score_(score) {}

    std::vector<MusFault> find() {
        for (std::size_t i = 0; i < score_.song.events.size(); ++i) {
            const MusEvent& event = score_.song.events[i];
            place_ = {.byte = score_.positions[i], .tick = event.tick, .channel = event.channel};
            checkEvent(event);
        }
        place_ = {.byte = score_.endPosition, .tick = score_.song.length};
        checkEnding();
        checkSize();
        std::ranges::stable_sort(faults_, std::greater{}, &MusFault::harm);
        return std::move(faults_);
    }

private:
    struct Channel {
        bool hasProgram = false;
        std::optional<int> velocity;
    };

    template <typename... Values>
    void report(MusFaultKind kind, fmt::format_string<Values...> message, Values&&... values) {
        for (MusFault& fault : faults_) {
            if (fault.kind == kind && fault.channel == place_.channel) {
                ++fault.count;
                return;
            }
        }
        MusFault& fault = faults_.emplace_back(place_);
        fault.kind = kind;
        fault.harm = harmOf(kind);
        fault.message = fmt::format(message, std::forward<Values>(values)...);
    }

    void checkEvent(const MusEvent& event) {
        if (!isDefined(event)) {
            report(UndefinedEvent, "channel {} has an undefined event, for which the DOS game rejects the whole song",
                   event.channel);
        }
        if (event.type == MusEventType::Strike) {
            checkStrike(event);
        } else if (event.sets(MusControl::Program) ||
                   (event.type == MusEventType::System && event.control() == MusControl::Program)) {
            channels_[event.channel].hasProgram = true;
            if (event.value >= programCount) {
                report(ProgramTooHigh, "channel {} chooses instrument {}, but the last is 127, so the game can crash",
                       event.channel, *event.value);
            }
        }
    }

    void checkStrike(const MusEvent& event) {
        Channel& channel = channels_[event.channel];
        if (event.value) {
            channel.velocity = *event.value;
        }
        if (channel.velocity == 0) {
            return;
        }
        if (event.value > 127) {
            report(VelocityTooHigh, "channel {} has a note of velocity {}, above 127, which gets a wrong loudness",
                   event.channel, *event.value);
        }
        if (!channel.velocity) {
            report(StrikeWithoutVelocity,
                   "channel {} plays a note before it gives a velocity, so its loudness depends on the previous song",
                   event.channel);
        }
        if (event.channel == drumChannel) {
            return;
        }
        if (!channel.hasProgram) {
            report(StrikeWithoutProgram,
                   "channel {} plays a note before it chooses an instrument, which can crash the game", event.channel);
        }
        if (event.channel >= score_.song.declaredChannels) {
            report(UndeclaredChannel,
                   "channel {} is not declared in the header, so it keeps the previous song's volume, bend and pan",
                   event.channel);
        }
        if (event.channel == effectsChannel) {
            report(EffectsChannelUsed,
                   "channel {} has notes, which sound effects disturb when they are played through the music card",
                   event.channel);
        }
    }

    void checkEnding() {
        switch (score_.ending) {
        case ScoreEnding::EndEvent: break;
        case ScoreEnding::WaitingEndEvent:
            report(WaitAfterEnd, "the end mark asks for a pause, so the game misreads the song when it loops");
            break;
        case ScoreEnding::NoEndEvent:
            report(NoEnd, "the song has no end mark, so the game reads on past it and can hang or crash");
            break;
        case ScoreEnding::CutShort:
            report(NoEnd, "the song stops inside an event, so the game reads on past it and can hang or crash");
            break;
        case ScoreEnding::StartsOutside:
            report(NoEnd, "the header puts the notes outside the file, so the game can hang or crash");
            return;
        case ScoreEnding::DelayTooLong:
            report(DelayTooLong, "a pause is too long for the game's counter, so the timing is lost");
            return;
        }
        if (score_.song.length == 0) {
            report(NoLength, "the song takes no time at all, so the game hangs when it loops");
        }
    }

    void checkSize() {
        if (const std::size_t end = std::max(score_.statedEnd, score_.endPosition + 1); end > maxMusBytes) {
            report(TooBig, "the score runs to byte {}, and the DOS game rejects a song of more than {} bytes", end,
                   maxMusBytes);
        }
    }

    const MusScore& score_;
    std::array<Channel, musChannelCount> channels_;
    /// The place being checked, as a fault with nothing else filled in.
    MusFault place_;
    std::vector<MusFault> faults_;
};

} // namespace

std::string MusFault::describe() const {
    return fmt::format("byte {} ({}): {}", byte, formatSongTime(tick), message);
}

std::vector<MusFault> findMusFaults(ByteView data) {
    try {
        const MusScore score = readMusScore(data);
        return FaultFinder(score).find();
    } catch (const Error& error) {
        // The game does not look at the signature, but half a header leaves it no end event to find.
        const MusFaultKind kind = hasMusSignature(data) ? NoEnd : NotMus;
        return {{.kind = kind, .harm = harmOf(kind), .message = error.what()}};
    }
}

std::string formatSongTime(Tick tick) {
    const Tick tenths = tick / (ticksPerSecond / 10);
    return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

} // namespace raptor
