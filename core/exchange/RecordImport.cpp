#include "core/exchange/RecordImport.h"

#include "core/base/Error.h"
#include "core/files/TextDecoding.h"

#include <fmt/format.h>

namespace raptor {

GraphicNameReader::GraphicNameReader(const SpriteLibrary& current) : current_(current) {
    for (const EnemyType& type : current.types) {
        known_.try_emplace(type.iname.printable(), type.iname);
    }
}

ItemName GraphicNameReader::read(const QString& text, int record) const {
    const std::string name = text.toStdString();
    if (hasIndex(current_.types, record) && current_.types[record].iname.printable() == name) {
        return current_.types[record].iname;
    }
    const auto known = known_.find(name);
    const bool fits = name.size() < ItemName::fieldSize;
    if (known != known_.end() && (!fits || known->second.text() != name || name.empty())) {
        return known->second;
    }
    if (name.empty() || !fits) {
        throw Error(fmt::format("a name has 1 to {} plain ASCII characters, unlike {}", ItemName::fieldSize - 1,
                                quotedExcerpt(text)));
    }
    return ItemName(name);
}

} // namespace raptor
