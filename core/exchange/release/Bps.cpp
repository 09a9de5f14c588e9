#include "core/exchange/release/Bps.h"

#include "core/base/ByteWriter.h"

#include <zlib.h>

#include <algorithm>
#include <bit>
#include <optional>
#include <string_view>

namespace raptor {
namespace {

enum class BpsAction : std::uint8_t { SourceRead, TargetRead, SourceCopy, TargetCopy };

/// Base 128, lowest digit first, with bit 7 on the last. Each further digit counts from 1, so a number has one
/// spelling.
template <typename Put>
void spellBpsNumber(std::uint64_t number, Put put) {
    for (; number > 0x7F; number = (number >> 7) - 1) {
        put(number & 0x7F);
    }
    put(number | 0x80);
}

/// Remembers one place for each run of `width` bytes. A collision loses a place, so every answer has to be compared.
class PlaceIndex {
public:
    static constexpr std::size_t mostPlaces = std::size_t{1} << 23;

    PlaceIndex(std::size_t width, std::size_t places)
        : width_(width), places_(std::bit_ceil(std::min(places, mostPlaces)) * 2, none) {}

    /// Of the whole of `data`. The first of equal runs is kept, since the longest repeat starts there.
    PlaceIndex(std::size_t width, ByteView data) : PlaceIndex(width, data.size()) {
        const std::size_t step = data.size() / mostPlaces + 1;
        for (std::size_t count = data.size() / step + 1; count-- > 0;) {
            add(data, count * step);
        }
    }

    void add(ByteView data, std::size_t place) {
        if (place + width_ <= data.size()) {
            places_[slotOf(data, place)] = static_cast<std::uint32_t>(place);
        }
    }

    std::optional<std::size_t> find(ByteView data, std::size_t place) const {
        const std::uint32_t found = place + width_ <= data.size() ? places_[slotOf(data, place)] : none;
        return found == none ? std::nullopt : std::optional<std::size_t>(found);
    }

private:
    static constexpr std::uint32_t none = 0xFFFFFFFF;

    std::size_t slotOf(ByteView data, std::size_t place) const {
        const std::string_view run(reinterpret_cast<const char*>(&data[place]), width_);
        return std::hash<std::string_view>()(run) & (places_.size() - 1);
    }

    std::size_t width_;
    std::vector<std::uint32_t> places_;
};

/// Walks the target once, and takes the copy that saves most at each place.
class BpsEncoder {
public:
    BpsEncoder(ByteView source, ByteView target) : source_(source), target_(target) {}

    Bytes encode() {
        patch_.text("BPS1");
        writeNumber(source_.size());
        writeNumber(target_.size());
        // The length of the metadata.
        writeNumber(0);
        for (std::size_t place = 0; place < target_.size();) {
            if (const Copy copy = bestCopyAt(place); copy.saving > 0) {
                writeLiterals(copy.to);
                writeCopy(copy);
                place = written_;
            } else {
                literals_.add(target_, place++);
            }
        }
        writeLiterals(target_.size());
        patch_.int32(bpsChecksum(source_));
        patch_.int32(bpsChecksum(target_));
        const Bytes body = patch_.take();
        ByteWriter whole;
        whole.bytes(body);
        whole.int32(bpsChecksum(body));
        return whole.take();
    }

private:
    // Long runs find an item that has moved, however plain it is. Short ones find the pieces of the archive's table:
    // a new offset changes the rest of an encrypted entry, but often into what another entry already has.
    static constexpr std::size_t longRun = 32;
    static constexpr std::size_t shortRun = 5;

    struct Copy {
        BpsAction action = BpsAction::SourceRead;
        std::size_t from = 0;
        std::size_t to = 0;
        std::size_t length = 0;
        std::ptrdiff_t saving = 0;
    };

    Copy bestCopyAt(std::size_t place) const {
        using enum BpsAction;
        return std::ranges::max({copyOf(SourceRead, place, place), copyOf(SourceCopy, place + shift_, place),
                                 copyOf(SourceCopy, longRuns_.find(target_, place), place),
                                 copyOf(SourceCopy, shortRuns_.find(target_, place), place),
                                 copyOf(TargetCopy, literals_.find(target_, place), place)},
                                {}, &Copy::saving);
    }

    Copy copyOf(BpsAction action, std::optional<std::size_t> from, std::size_t to) const {
        const ByteView data = action == BpsAction::TargetCopy ? target_ : source_;
        if (!from || *from >= data.size() || data[*from] != target_[to]) {
            return {};
        }
        Copy copy{action, *from, to};
        while (copy.to > written_ && copy.from > 0 && data[copy.from - 1] == target_[copy.to - 1]) {
            --copy.from;
            --copy.to;
        }
        const ByteView rest = data.subspan(copy.from);
        copy.length = std::ranges::mismatch(rest, target_.subspan(copy.to)).in1 - rest.begin();
        // The literals that it interrupts need another command.
        copy.saving = static_cast<std::ptrdiff_t>(copy.length) - 1;
        spell(copy, [&](std::uint64_t) { --copy.saving; });
        return copy;
    }

    static std::uint64_t commandOf(BpsAction action, std::size_t length) {
        return std::uint64_t{length - 1} << 2 | static_cast<std::uint64_t>(action);
    }

    template <typename Put>
    void spell(const Copy& copy, Put put) const {
        spellBpsNumber(commandOf(copy.action, copy.length), put);
        if (copy.action != BpsAction::SourceRead) {
            const std::uint64_t cursor = copy.action == BpsAction::SourceCopy ? sourceCursor_ : targetCursor_;
            spellBpsNumber(copy.from < cursor ? (cursor - copy.from) << 1 | 1 : (copy.from - cursor) << 1, put);
        }
    }

    void writeNumber(std::uint64_t number) {
        spellBpsNumber(number, [this](std::uint64_t digit) { patch_.int8(digit); });
    }

    void writeLiterals(std::size_t end) {
        if (end > written_) {
            writeNumber(commandOf(BpsAction::TargetRead, end - written_));
            patch_.bytes(target_.subspan(written_, end - written_));
        }
    }

    void writeCopy(const Copy& copy) {
        spell(copy, [this](std::uint64_t digit) { patch_.int8(digit); });
        written_ = copy.to + copy.length;
        if (copy.action == BpsAction::TargetCopy) {
            targetCursor_ = copy.from + copy.length;
        } else if (copy.action == BpsAction::SourceCopy) {
            sourceCursor_ = copy.from + copy.length;
            shift_ = copy.length >= longRun ? copy.from - copy.to : shift_;
        }
    }

    ByteView source_;
    ByteView target_;
    PlaceIndex longRuns_{longRun, source_};
    PlaceIndex shortRuns_{shortRun, source_};
    PlaceIndex literals_{shortRun, target_.size()};
    ByteWriter patch_;
    std::size_t written_ = 0;
    std::size_t sourceCursor_ = 0;
    std::size_t targetCursor_ = 0;
    /// From the target to the source in the last long copy, which is likely to go on after an edit. It may wrap round.
    std::size_t shift_ = 0;
};

} // namespace

std::uint32_t bpsChecksum(ByteView data) {
    return static_cast<std::uint32_t>(crc32_z(0, data.data(), data.size()));
}

Bytes makeBps(ByteView source, ByteView target) {
    return BpsEncoder(source, target).encode();
}

} // namespace raptor
