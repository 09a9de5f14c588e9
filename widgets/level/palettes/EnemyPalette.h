#pragma once

#include "widgets/level/tools/MapContext.h"

#include <QWidget>

class QLineEdit;

namespace raptor {

class ChoiceBox;

/// The enemy types or the encounters, under one search and filter, and how to place them.
class EnemyPalette : public QWidget {
    Q_OBJECT

public:
    EnemyPalette(const MapContext& context, const QString& stampFolder, QWidget* parent = nullptr);

private:
    QWidget* makePlacement();
    bool passes(TypeRef type) const;

    const MapContext& context_;
    QLineEdit* search_;
    ChoiceBox* filter_;
};

} // namespace raptor
