#pragma once

#include "core/render/FlightRenderer.h"
#include "widgets/document/Artwork.h"

namespace raptor {

/// Draws the game's screen, and keeps the renderer's tables for as long as the palette stays the same.
class FlightImager {
public:
    /// Null if the flight has no level.
    QImage imageOf(const Flight& flight) const {
        if (!flight.mission().hasLevel()) {
            return {};
        }
        if (const Palette palette = gamePalette(flight.mission().project());
            !renderer_ || renderer_->palette() != palette) {
            renderer_.emplace(palette);
        }
        screen_ = raptor::imageOf(renderer_->render(flight), renderer_->colours(flight), std::move(screen_));
        return screen_;
    }

private:
    mutable std::optional<FlightRenderer> renderer_;
    /// Fresh memory for each frame would cost more than drawing it.
    mutable QImage screen_;
};

} // namespace raptor
