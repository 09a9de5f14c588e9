#include "core/base/Error.h"
#include "core/exchange/SpriteSheet.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {
namespace {

/// Frames are told apart by `pitch`, their side plus the spacing. Given their count this finds the pitch, and given
/// the pitch their count; 0 if there is none.
int divideAxis(int length, int divisor, SheetGaps gaps) {
    for (const int tail : {gaps.margin, 0, gaps.spacing, gaps.margin + gaps.spacing}) {
        if (const int span = length - gaps.margin - tail + gaps.spacing;
            divisor > 0 && span > 0 && span % divisor == 0) {
            return span / divisor;
        }
    }
    return 0;
}

std::string describeGaps(SheetGaps gaps) {
    return gaps == SheetGaps{} ? "" : fmt::format(" with margin {} and spacing {}", gaps.margin, gaps.spacing);
}

} // namespace

std::optional<SheetGrid> fitGrid(QSize sheet, QSize frame, SheetGaps gaps) {
    const int columns = divideAxis(sheet.width(), frame.width() + gaps.spacing, gaps);
    const int rows = divideAxis(sheet.height(), frame.height() + gaps.spacing, gaps);
    if (frame.isEmpty() || std::min(gaps.margin, gaps.spacing) < 0 || columns == 0 || rows == 0) {
        return std::nullopt;
    }
    return SheetGrid{columns, rows, gaps, frame};
}

SheetGrid requireGrid(const QImage& sheet, QSize frame, SheetGaps gaps) {
    if (const std::optional<SheetGrid> grid = fitGrid(sheet.size(), frame, gaps)) {
        return *grid;
    }
    const std::optional<SheetGrid> other = findGrid(sheet, frame);
    const std::string cure = other ? describeGaps(other->gaps) : "";
    throw Error(fmt::format("a {}x{} image does not divide into frames of {}x{}{}{}", sheet.width(), sheet.height(),
                            frame.width(), frame.height(), describeGaps(gaps),
                            !other ? "" : "; it does" + (cure.empty() ? " without gaps" : cure)));
}

std::vector<QRect> frameRects(QSize sheet, const SheetGrid& grid) {
    constexpr int mostFrames = 65536;
    const auto [margin, spacing] = grid.gaps;
    const QSize size = grid.frame.value_or(QSize(divideAxis(sheet.width(), grid.columns, grid.gaps) - spacing,
                                                 divideAxis(sheet.height(), grid.rows, grid.gaps) - spacing));
    if (size.isEmpty() || std::min(grid.columns, grid.rows) < 1 || std::min(margin, spacing) < 0) {
        throw Error(fmt::format("a {}x{} image does not divide into {} by {} equal frames{}", sheet.width(),
                                sheet.height(), grid.columns, grid.rows, describeGaps(grid.gaps)));
    }
    if (grid.columns > mostFrames / grid.rows) {
        throw Error(fmt::format("a sheet cannot have more than {} frames", mostFrames));
    }
    std::vector<QRect> rects;
    for (int frame = 0; frame < grid.columns * grid.rows; ++frame) {
        rects.emplace_back(QPoint(margin + frame % grid.columns * (size.width() + spacing),
                                  margin + frame / grid.columns * (size.height() + spacing)),
                           size);
    }
    return rects;
}

std::vector<QImage> cutSheet(const QImage& sheet, const SheetGrid& grid, const ArtOptions& options) {
    std::vector<QImage> frames;
    for (const QRect& rect : frameRects(sheet.size(), grid)) {
        frames.push_back(sheet.copy(rect));
    }
    while (frames.size() > 1 && paintedExtent(frames.back(), options).isEmpty()) {
        frames.pop_back();
    }
    return frames;
}

QImage withoutGaps(const QImage& sheet, const SheetGrid& grid) {
    const std::vector<QRect> rects = frameRects(sheet.size(), grid);
    const QSize size = rects.front().size();
    const QImage source = sheet.depth() < 8 ? sheet.convertToFormat(QImage::Format_ARGB32) : sheet;
    const qsizetype pixelBytes = source.depth() / 8;
    QImage packed = source.copy(0, 0, grid.columns * size.width(), grid.rows * size.height());
    for (int frame = 0; const QRect& rect : rects) {
        const QPoint corner(frame % grid.columns * size.width(), frame / grid.columns * size.height());
        for (int y = 0; y < size.height(); ++y) {
            std::copy_n(source.constScanLine(rect.y() + y) + rect.x() * pixelBytes, size.width() * pixelBytes,
                        packed.scanLine(corner.y() + y) + corner.x() * pixelBytes);
        }
        ++frame;
    }
    return packed;
}

} // namespace raptor
