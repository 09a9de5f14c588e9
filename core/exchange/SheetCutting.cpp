#include "core/base/Error.h"
#include "core/exchange/SpriteSheet.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

constexpr int smallestFrame = 8;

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

} // namespace

SheetGrid guessGrid(const QImage& sheet, const ArtOptions& options) {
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

std::vector<QImage> cutSheet(const QImage& sheet, SheetGrid grid, const ArtOptions& options) {
    constexpr int mostFrames = 65536;
    if (sheet.isNull() || grid.columns < 1 || grid.rows < 1 || sheet.width() % grid.columns != 0 ||
        sheet.height() % grid.rows != 0) {
        throw Error(fmt::format("a {}x{} image does not divide into {} by {} equal frames", sheet.width(),
                                sheet.height(), grid.columns, grid.rows));
    }
    if (grid.columns > mostFrames / grid.rows) {
        throw Error(fmt::format("a sheet cannot have more than {} frames", mostFrames));
    }
    const QSize size(sheet.width() / grid.columns, sheet.height() / grid.rows);
    std::vector<QImage> frames;
    for (int frame = 0; frame < grid.columns * grid.rows; ++frame) {
        const QPoint corner(frame % grid.columns * size.width(), frame / grid.columns * size.height());
        frames.push_back(sheet.copy(QRect(corner, size)));
    }
    while (frames.size() > 1 && Silhouette(frames.back(), options, Qt::Vertical).isEmpty()) {
        frames.pop_back();
    }
    return frames;
}

} // namespace raptor
