#include "widgets/music/Waveform.h"

#include "widgets/kit/Theme.h"

namespace raptor {

void drawWaveform(QPainter& painter, const QRect& box, ByteView samples, double played) {
    const double scale = box.height() / 256.0;
    for (int x = 0; x < box.width() && !samples.empty(); ++x) {
        const std::size_t from = samples.size() * x / box.width();
        const std::size_t count = std::max<std::size_t>(1, samples.size() * (x + 1) / box.width() - from);
        const auto [low, high] = std::ranges::minmax(samples.subspan(from, count));
        painter.fillRect(QRectF(box.left() + x, box.bottom() - high * scale, 1, std::max(1.0, (high - low) * scale)),
                         x < played * box.width() ? themeColours().warning : themeColours().accent);
    }
}

} // namespace raptor
