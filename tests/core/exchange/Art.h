#pragma once

#include "core/demo/DemoGame.h"
#include "core/exchange/ArtImport.h"
#include "core/project/Bank.h"
#include "tests/core/exchange/Exchange.h"

namespace raptor::test {

inline const Palette& palette() {
    static const Palette colours = gamePalette(smallGame());
    return colours;
}

inline QImage filled(int width, int height, QRgb colour) {
    QImage image(width, height, QImage::Format_ARGB32);
    image.fill(colour);
    return image;
}

inline const Project& demo() {
    static const Project game = makeDemoGame();
    return game;
}

inline QImage sample(const std::string& name) {
    return decodeImage(readFile(ownData("art/" + name)));
}

/// As a paint program without a palette saves it.
inline QImage inTrueColour(const QImage& image) {
    return image.convertToFormat(QImage::Format_ARGB32);
}

inline Picture pictureOf(const Project& project, std::string_view item) {
    return decodePicture(bytesOf(project, item));
}

} // namespace raptor::test
