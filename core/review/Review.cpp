#include "core/review/Review.h"

#include "core/review/Comparison.h"

namespace raptor {

std::string_view groupTitle(ReviewGroup group) {
    constexpr auto titles = std::to_array<std::string_view>(
        {"Levels", "Enemy types", "Tiles", "Pictures", "Music and sound", "Other items"});
    return titles.at(static_cast<std::size_t>(group));
}

Review::Review(const Project& base, const Project& edited) : comparison_(std::make_shared<Comparison>(base, edited)) {}

const Project& Review::base() const {
    return comparison_->base;
}

const Project& Review::edited() const {
    return comparison_->edited;
}

const std::vector<ReviewEntry>& Review::entries() const {
    return comparison_->entries;
}

std::string Review::titleOf(ReviewPart part) const {
    const ReviewEntry& entry = entries().at(part.entry);
    return part.field == ReviewPart::whole ? entry.title : entry.title + ": " + entry.fields.at(part.field).label;
}

} // namespace raptor
