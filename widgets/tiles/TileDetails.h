#pragma once

#include "widgets/commands/Actions.h"
#include "widgets/document/Artwork.h"
#include "widgets/shared/FieldEditor.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace raptor {

/// The selected tiles, whole and destroyed, with their fields.
class TileDetails : public QWidget {
    Q_OBJECT

public:
    TileDetails(Document& document, const Artwork& artwork, const Actions& actions, QWidget* parent = nullptr);

    const std::vector<Cell>& tiles() const { return tiles_; }
    void setTiles(std::vector<Cell> tiles);

    void chooseDestroyedTile();
    void makeIndestructible();

private:
    void write(const TileField& field, int value);
    void refresh();

    Document& document_;
    const Artwork& artwork_;
    std::vector<Cell> tiles_;
    QLabel* title_;
    QToolButton* whole_ = new QToolButton;
    QToolButton* destroyed_ = new QToolButton;
    QPushButton* toggle_ = new QPushButton;
    std::vector<std::pair<const TileField*, FieldEditor*>> editors_;
};

} // namespace raptor
