#include "core/base/ByteReader.h"

#include "core/base/Error.h"

#include <fmt/format.h>

namespace raptor {

void ByteReader::seek(std::size_t position) {
    if (position > data_.size()) {
        fail(fmt::format("offset {} is past the end of the data ({} bytes)", position, data_.size()));
    }
    position_ = position;
}

void ByteReader::failAt(std::size_t position, std::string_view cause) {
    throw Error(fmt::format("byte {}", position), cause);
}

void ByteReader::failShort(std::size_t wanted) const {
    fail(fmt::format("the data is cut short ({} more bytes are needed, {} are left)", wanted, remaining()));
}

} // namespace raptor
