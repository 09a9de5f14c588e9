#include "core/format/Cipher.h"

namespace raptor {
namespace {

/// Walks the key from the game's fixed starting place, without a division for each byte.
class KeyStream {
public:
    explicit KeyStream(std::string_view key) : key_(key), next_(25 % key.size()) {}

    std::uint8_t peek() const { return static_cast<std::uint8_t>(key_[next_]); }
    std::uint8_t take() {
        const std::uint8_t byte = peek();
        next_ = next_ + 1 == key_.size() ? 0 : next_ + 1;
        return byte;
    }

private:
    std::string_view key_;
    std::size_t next_;
};

} // namespace

Bytes encipher(ByteView plain, std::string_view key) {
    KeyStream stream(key);
    std::uint8_t previous = stream.peek();
    Bytes result(plain.begin(), plain.end());
    for (std::uint8_t& byte : result) {
        byte = static_cast<std::uint8_t>(byte + stream.take() + previous);
        previous = byte;
    }
    return result;
}

Bytes decipher(ByteView stored, std::string_view key) {
    KeyStream stream(key);
    std::uint8_t previous = stream.peek();
    Bytes result(stored.begin(), stored.end());
    for (std::uint8_t& byte : result) {
        const std::uint8_t current = byte;
        byte = static_cast<std::uint8_t>(current - stream.take() - previous);
        previous = current;
    }
    return result;
}

} // namespace raptor
