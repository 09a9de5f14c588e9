#pragma once

#include "core/base/Screen.h"

#include <QImage>
#include <QWidget>

namespace raptor {

/// The game's picture, as large as there is room for, with a message over it when play stands still.
class PlayScreen : public QWidget {
    Q_OBJECT

public:
    struct Message {
        QString title;
        QString text;
        QString hint;
    };

    PlayScreen();

    void setShape(bool isFourByThree, bool hasWholePixels);
    /// Draws at once.
    void showImage(QImage image);
    /// None if it has no title.
    void showMessage(Message message);
    const QImage& image() const { return image_; }
    const Message& message() const { return message_; }

    QRectF pictureRect() const;
    /// The nearest point of the game's screen.
    Pixel screenPoint(QPointF point) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintMessage(QPainter& painter) const;

    QImage image_;
    Message message_;
    bool isFourByThree_ = false;
    bool hasWholePixels_ = false;
};

} // namespace raptor
