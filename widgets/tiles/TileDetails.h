#pragma once

#include "widgets/document/Session.h"
#include "widgets/shared/FieldEditor.h"

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace raptor {

/// The selected tiles, whole and destroyed, with their fields.
class TileDetails : public QWidget {
    Q_OBJECT

public:
    explicit TileDetails(Session& session, QWidget* parent = nullptr);

    const std::vector<Cell>& tiles() const { return tiles_; }
    void setTiles(std::vector<Cell> tiles);

    void chooseDestroyedTile();
    void makeIndestructible();

private:
    void write(const TileField& field, int value);
    void refresh();

    Session& session_;
    std::vector<Cell> tiles_;
    QLabel* title_;
    QToolButton* whole_ = new QToolButton;
    QToolButton* destroyed_ = new QToolButton;
    QPushButton* toggle_ = new QPushButton;
    std::vector<std::pair<const TileField*, FieldEditor*>> editors_;
};

} // namespace raptor
