#pragma once

#include "core/base/Bytes.h"

#include <string>
#include <string_view>

/// MAPA files written out from the format's description, with every offset worked out on paper and none by the writer.
namespace raptor::test {

inline Bytes fromHex(std::string_view text) {
    Bytes bytes;
    for (std::size_t at = 0; (at = text.find_first_not_of(' ', at)) != text.npos; at += 2) {
        bytes.push_back(static_cast<std::uint8_t>(std::stoi(std::string(text.substr(at, 2)), nullptr, 16)));
    }
    return bytes;
}

/// A 4x2 room with an ice door at (4, 1, 0.5): 256 bytes.
inline Bytes primeArea() {
    return fromHex("DEADD00D 00000002 00000000 00000001"                   // 0: version, type, visibility
                   "00000000 00000000 00000000 40800000 40000000 3F800000" // 16: bounds
                   "00000001 00000004 00000001"                            // 40: counts
                   "00000002 00000002 001A0032 FFFFFFFF"                   // 52: the object
                   "3F800000 00000000 00000000 40800000"                   // 68: its transform
                   "00000000 3F800000 00000000 3F800000"                   // 84
                   "00000000 00000000 3F800000 3F000000"                   // 100
                   "FFFFFFFF FFFFFFFF FFFFFFFF FFFFFFFF"                   // 116
                   "00000000 00000000 00000000 40800000 00000000 00000000" // 132: vertices 0 and 1
                   "00000000 40000000 00000000 40800000 40000000 00000000" // 156: vertices 2 and 3
                   "00000000 00000000 3F800000 40000000 3F800000 00000000" // 180: normal and centre
                   "000000A0 000000B0"                                     // 204: 212 - 52 and 228 - 52
                   "00000001 00000098 00000004 00010203"                   // 212: one strip
                   "00000001 00000005 00010302 00000000"                   // 228: one border
                   "FFFFFFFF FFFFFFFF FFFFFFFF");                          // 244
}

/// Odd in every way: NaNs, -0, tables out of order, misaligned and shared, dirty padding, and no proper end.
inline Bytes oddEchoesArea() {
    return fromHex("DEADD00D 00000003 00000001 00000009"                   // 0
                   "7FC00000 FFA00001 80000000 7F800000 FF800000 7F7FFFFF" // 16: NaNs, -0, infinities, largest
                   "00000001 3DCCCCCD 15AE43FD"                            // 40: smallest, 0.1, one that rounds twice
                   "00000001 00000003 00000002"                            // 52
                   "00000015 00000004 FFFFFFFE 00000007"                   // 64: a portal
                   "3F800000 80000000 00000000 BF800000"                   // 80
                   "00000000 3F800000 00000000 40400000"                   // 96
                   "00000000 00000000 3F800000 00000000"                   // 112
                   "FFFFFFFF 00000000 FFFFFFFF 12345678"                   // 128
                   "00000000 00000000 00000000 3F800000 00000000 00000000" // 144
                   "00000000 3F800000 80000000"                            // 168
                   "00000000 00000000 3F800000 00000000 00000000 00000000" // 180
                   "000000C3 000000B4"                                     // 204: 259 - 64 and 244 - 64
                   "00000000 00000000 BF800000 00000000 00000000 00000000" // 212
                   "000000C3 000000D3"                                     // 236: the same primitives; 275 - 64
                   "00000001 00000002 0001ABCD"                            // 244: borders of surface 0
                   "DEAD00"                                                // 256: a gap
                   "00000001 00000090 00000003 000102EE"                   // 259: one triangle
                   "00000000"                                              // 275: no borders
                   "0102");                                                // 279
}

/// Two environment variables, an object with a GUID, and one point: 256 bytes.
inline Bytes corruptionArea() {
    return fromHex("DEADD00D 00000005 00000000 00000002"                   // 0
                   "00000000 00000000 00000000 3F800000 3F800000 3F800000" // 16
                   "00000000 00000000 40000000 0000002A"                   // 40: adjustment, unknown
                   "00000001 00000001 00000001 00000008 00000002"          // 56: counts; size and count of variables
                   "414200 43E900 0000"                                    // 76: "AB" and "C\xE9"
                   "00000002 00000000 00000063"                            // 84
                   "00112233 44556677 8899AABB CCDDEEFF FFFFFFFF"          // 96: GUID
                   "3F800000 00000000 00000000 3F800000"                   // 116
                   "00000000 3F800000 00000000 40000000"                   // 132
                   "00000000 00000000 3F800000 40400000"                   // 148
                   "FFFFFFFF FFFFFFFF FFFFFFFF FFFFFFFF"                   // 164
                   "3F800000 3F800000 3F800000"                            // 180: the vertex
                   "00000000 00000000 00000000 00000000 00000000 00000000" // 192
                   "00000094 000000A4"                                     // 216: 224 - 76 and 240 - 76
                   "00000001 000000B8 00000001 00000000"                   // 224
                   "00000000 FFFFFFFF FFFFFFFF FFFFFFFF");                 // 240
}

inline Bytes patched(Bytes file, std::size_t at, std::string_view hex) {
    for (const std::uint8_t byte : fromHex(hex)) {
        file.at(at++) = byte;
    }
    return file;
}

} // namespace raptor::test
