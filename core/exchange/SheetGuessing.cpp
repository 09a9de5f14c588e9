#include "core/base/Stop.h"
#include "core/exchange/SpriteSheet.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace raptor {
namespace {

constexpr int smallestFrame = 8;
constexpr int widestGap = 16;

/// Which pixels of an image are opaque, as lines across one of its axes.
class Silhouette {
public:
    Silhouette(const QImage& image, const ArtOptions& options, Qt::Orientation axis) {
        const QImage argb = image.convertToFormat(QImage::Format_ARGB32);
        const bool isAcross = axis == Qt::Horizontal;
        lines_.assign(isAcross ? argb.width() : argb.height(), Bytes(isAcross ? argb.height() : argb.width()));
        counts_.resize(lines_.size());
        for (int y = 0; y < argb.height(); ++y) {
            const auto* row = reinterpret_cast<const QRgb*>(argb.constScanLine(y));
            for (int x = 0; x < argb.width(); ++x) {
                if (!options.isClear(row[x])) {
                    lines_[isAcross ? x : y][isAcross ? y : x] = 1;
                    ++counts_[isAcross ? x : y];
                    ++opaque_;
                }
            }
        }
    }

    bool isEmpty() const { return opaque_ == 0; }
    /// Such a sheet's outline says nothing about its frames.
    bool isNearlySolid() const { return !isEmpty() && opaque_ * 10 >= countOf(lines_) * countOf(lines_.front()) * 9; }

    int frameCount() const {
        const int length = countOf(lines_);
        for (int side = smallestFrame; side < length; ++side) {
            throwIfStopped();
            if (length % side == 0 && (hasLanesEvery(side) || (!isNearlySolid() && repeatsEvery(side)))) {
                return length / side;
            }
        }
        return 1;
    }

private:
    /// Whether no cut goes through a figure, and every frame has one.
    bool hasLanesEvery(int side) const {
        for (int start = 0; start < countOf(counts_); start += side) {
            const bool cutsFigure = start > 0 && counts_[start - 1] > 0 && counts_[start] > 0;
            if (cutsFigure || std::ranges::max(std::span(counts_).subspan(start, side)) == 0) {
                return false;
            }
        }
        return true;
    }

    /// Frames that fill their cells leave no lanes, but an animation's outlines are much alike.
    bool repeatsEvery(int side) const {
        int different = 0;
        int either = 0;
        for (int line = side; line < countOf(lines_); ++line) {
            for (int at = 0; at < countOf(lines_[line]); ++at) {
                different += lines_[line][at] ^ lines_[line % side][at];
                either += lines_[line][at] | lines_[line % side][at];
            }
        }
        // A plain bar repeats at any distance, so the outline must also change within a frame.
        const auto [least, most] = std::ranges::minmax(std::span(counts_).first(side));
        return different * 10 < either && (most - least) * 4 > most;
    }

    std::vector<Bytes> lines_;
    std::vector<int> counts_;
    int opaque_ = 0;
};

/// An image's columns or rows, as far as they may be gaps.
class Stripes {
public:
    Stripes(const QImage& image, const ArtOptions& options, Qt::Orientation axis) {
        const QImage argb = image.convertToFormat(QImage::Format_ARGB32);
        const bool isAcross = axis == Qt::Horizontal;
        const auto at = [&](int line, int along) {
            const QRgb colour = isAcross ? argb.pixel(line, along) : argb.pixel(along, line);
            return options.isClear(colour) ? 0 : colour;
        };
        const int depth = isAcross ? argb.height() : argb.width();
        for (int line = 0; line < (isAcross ? argb.width() : argb.height()); ++line) {
            Stripe stripe{at(line, 0), line > 0};
            for (int along = 0; along < depth && (stripe.colour || stripe.repeatsLast); ++along) {
                stripe.colour = stripe.colour == at(line, along) ? stripe.colour : std::nullopt;
                stripe.repeatsLast = stripe.repeatsLast && at(line, along) == at(line - 1, along);
            }
            stripes_.push_back(stripe);
        }
    }

    /// Whether each line outside the frames is plain, or is like a neighbour, as those of extruded tiles are.
    bool hasOnlyFiller(int side, SheetGaps gaps) const {
        for (int line = 0; line < countOf(stripes_); ++line) {
            const bool isRepeated =
                stripes_[line].repeatsLast || (hasIndex(stripes_, line + 1) && stripes_[line + 1].repeatsLast);
            if (isGap(line, side, gaps) && !stripes_[line].colour && !isRepeated) {
                return false;
            }
        }
        return true;
    }

    /// The most frames that lines of `colour` keep apart, and their side, or zeros. A frame is not all of that colour.
    std::pair<int, int> framesBetween(QRgb colour, SheetGaps gaps) const {
        const int span = countOf(stripes_) - 2 * gaps.margin + gaps.spacing;
        for (int side = smallestFrame; side + gaps.spacing <= span; ++side) {
            const int pitch = side + gaps.spacing;
            // Without spacing, nothing tells frames apart.
            if (span % pitch == 0 && (gaps.spacing > 0 || pitch == span) && isRuled(colour, side, gaps)) {
                return {span / pitch, side};
            }
        }
        return {};
    }

    /// Adds those of the first plain lines, with 0 for clear.
    void addColours(std::set<QRgb>& colours) const {
        const std::size_t most = colours.size() + 4;
        for (const Stripe& stripe : stripes_) {
            if (stripe.colour && colours.size() < most) {
                colours.insert(*stripe.colour);
            }
        }
    }

private:
    struct Stripe {
        std::optional<QRgb> colour;
        bool repeatsLast = false;
    };

    bool isGap(int line, int side, SheetGaps gaps) const {
        const int offset = (line - gaps.margin) % (side + gaps.spacing);
        return line < gaps.margin || offset >= side || line - offset + side > countOf(stripes_);
    }

    bool isRuled(QRgb colour, int side, SheetGaps gaps) const {
        int plainLines = 0;
        for (int line = 0; line < countOf(stripes_); ++line) {
            const bool isPlain = stripes_[line].colour == colour;
            const bool isBetween = isGap(line, side, gaps);
            plainLines = isPlain && !isBetween ? plainLines + 1 : 0;
            if ((isBetween && !isPlain) || plainLines == side) {
                return false;
            }
        }
        return true;
    }

    std::vector<Stripe> stripes_;
};

/// The narrowest first.
std::vector<SheetGaps> possibleGaps() {
    std::vector<SheetGaps> all;
    for (int margin = 0; margin <= widestGap; ++margin) {
        for (int spacing = margin == 0 ? 1 : 0; spacing <= widestGap; ++spacing) {
            all.push_back({margin, spacing});
        }
    }
    std::ranges::stable_sort(all, {}, [](SheetGaps gaps) { return gaps.margin + gaps.spacing; });
    return all;
}

/// The grid with the most frames. On a tie, gaps win only if they are lines drawn between figures.
SheetGrid withLikeliestGaps(const QImage& sheet, const ArtOptions& options, const SheetGrid& gapless) {
    const Stripes across(sheet, options, Qt::Horizontal);
    const Stripes down(sheet, options, Qt::Vertical);
    const bool hasFigures = !Silhouette(sheet, options, Qt::Vertical).isNearlySolid();
    std::set<QRgb> colours;
    across.addColours(colours);
    down.addColours(colours);
    SheetGrid best = gapless;
    std::tuple bestRank{gapless.columns * gapless.rows, false, true, true, widestGap * 2};
    for (const QRgb colour : colours) {
        for (const SheetGaps gaps : possibleGaps()) {
            throwIfStopped();
            const auto [columns, width] = across.framesBetween(colour, gaps);
            const auto [rows, height] = down.framesBetween(colour, gaps);
            // A frame may well have a clear border, but drawn lines belong to none.
            const std::tuple rank{columns * rows, colour != 0 && hasFigures, width == height, width % 8 == 0,
                                  (gaps.margin + gaps.spacing) * (colour == 0 ? -1 : 1)};
            if (columns * rows > 1 && std::max(width, height) < 3 * std::min(width, height) && rank > bestRank) {
                bestRank = rank;
                best = {columns, rows, gaps};
            }
        }
    }
    return best;
}

SheetGrid gaplessGrid(const QImage& sheet, const ArtOptions& options) {
    const Silhouette across(sheet, options, Qt::Horizontal);
    const SheetGrid grid{across.frameCount(), Silhouette(sheet, options, Qt::Vertical).frameCount()};
    const auto [frameShort, frameLong] = std::minmax({sheet.width() / grid.columns, sheet.height() / grid.rows});
    // Few figures are three times as long as wide; such a frame is more likely several, or a slice of one.
    const bool isUnlikely = frameLong >= 3 * frameShort;
    const auto [side, length] = std::minmax({sheet.width(), sheet.height()});
    if ((isUnlikely || (grid == SheetGrid{} && across.isNearlySolid())) && side >= smallestFrame &&
        length % side == 0) {
        return {sheet.width() / side, sheet.height() / side};
    }
    return isUnlikely && length < 3 * side ? SheetGrid{} : grid;
}

} // namespace

std::optional<SheetGrid> findGrid(const QImage& sheet, QSize frame, const ArtOptions& options) {
    if (const std::optional<SheetGrid> gapless = fitGrid(sheet.size(), frame, {})) {
        return gapless;
    }
    const Stripes across(sheet, options, Qt::Horizontal);
    const Stripes down(sheet, options, Qt::Vertical);
    for (const SheetGaps gaps : possibleGaps()) {
        throwIfStopped();
        const std::optional<SheetGrid> grid = fitGrid(sheet.size(), frame, gaps);
        if (grid && across.hasOnlyFiller(frame.width(), gaps) && down.hasOnlyFiller(frame.height(), gaps)) {
            return grid;
        }
    }
    return std::nullopt;
}

SheetGrid guessGrid(const QImage& sheet, const ArtOptions& options, std::span<const Picture> replaced) {
    if (const auto known = replaced.empty() ? std::nullopt : findGrid(sheet, cellSizeOf(replaced), options)) {
        const int cells = known->columns * known->rows;
        const bool isAsLong = cells >= countOf(replaced) && cells - known->columns < countOf(replaced);
        const bool isStrip = replaced.size() > 1 && std::min(known->columns, known->rows) == 1;
        // One picture may give way to a larger one.
        if (replaced.size() == 1 ? cells == 1 && known->gaps == SheetGaps{} : isAsLong || isStrip) {
            return *known;
        }
    }
    return withLikeliestGaps(sheet, options, gaplessGrid(sheet, options));
}

} // namespace raptor
