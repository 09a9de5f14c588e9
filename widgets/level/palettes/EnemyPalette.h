#pragma once

#include "widgets/commands/Actions.h"
#include "widgets/document/Artwork.h"
#include "widgets/document/Selection.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Deferred.h"

#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace raptor {

/// The enemy types as pictures, with the variants of one graphic folded into one, and how to place them.
class EnemyPalette : public QWidget {
    Q_OBJECT

public:
    EnemyPalette(const Document& document, Selection& selection, const Artwork& artwork, const Actions& actions,
                 QWidget* parent = nullptr);

private:
    enum Filter : std::uint8_t { All, Air, Ground, Bosses };

    QLayout* makePlacement();
    bool passes(int index, const EnemyType& type) const;
    void list();
    void showType();
    void showPlacement();
    void takeGraphic(int row);
    void takeType(int type);

    const Document& document_;
    Selection& selection_;
    const Artwork& artwork_;
    QLineEdit* search_;
    ChoiceBox* bank_;
    ChoiceBox* filter_;
    QListWidget* graphics_ = new QListWidget;
    ChoiceBox* variant_;
    ChoiceBox* gate_;
    ChoiceBox* shape_;
    QSpinBox* count_;
    QSpinBox* spacing_;
    /// The types behind each picture.
    std::vector<std::vector<int>> folded_;
    Deferred listing_;
};

} // namespace raptor
