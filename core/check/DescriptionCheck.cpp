#include "core/check/DescriptionCheck.h"

#include "core/sim/Hold.h"

#include <fmt/format.h>

#include <algorithm>

namespace raptor {

std::optional<Problem> checkDescription(const Project& project, ByteView file, Target target) {
    static constexpr std::size_t comparedBytes = 398;
    const auto startOf = [](ByteView data) { return data.first(std::min(data.size(), comparedBytes)); };
    const Item* item = project.item(descriptionItem);
    if (!item || target == Target::Port || !isRegistered(project) ||
        std::ranges::equal(startOf(item->bytes()), startOf(file))) {
        return std::nullopt;
    }
    return Problem{.code = "description-changed",
                   .item = descriptionItem,
                   .message = fmt::format("The registered DOS game quits as it starts unless the first {} bytes of "
                                          "this text are those of its file FILE_ID.DIZ.",
                                          comparedBytes),
                   .onlyEngine = target == Target::Both ? std::optional(Engine::Dos) : std::nullopt,
                   .itemId = project.locate(descriptionItem),
                   .fix = Fix{"Put the text back", [text = Bytes(file.begin(), file.end())](Project& game) {
                                  if (const std::optional<ItemId> id = game.locate(descriptionItem)) {
                                      game.replaceBytes(*id, text);
                                  }
                              }}};
}

} // namespace raptor
