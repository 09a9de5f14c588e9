#pragma once

#include "widgets/kit/Deferred.h"
#include "widgets/level/palettes/FlightList.h"
#include "widgets/level/tools/MapContext.h"

#include <QCoreApplication>
#include <QSplitter>

namespace raptor {

using TypeFilter = std::function<bool(TypeRef)>;

/// The enemy types of the current bank: their pictures as an index, over a list that says what each variant does.
class TypeChooser : public QSplitter {
    Q_DECLARE_TR_FUNCTIONS(TypeChooser)

public:
    TypeChooser(const MapContext& context, TypeFilter filter, QWidget* parent = nullptr);

    void refilter() { listing_.request(); }

private:
    void list();
    void showType();
    void takeGraphic(int row);
    void takeType(int row);

    const MapContext& context_;
    TypeFilter filter_;
    QListWidget* graphics_ = new QListWidget;
    FlightList* variants_;
    int bank_ = 0;
    /// A type for each row of the list, with those of one picture together.
    std::vector<int> types_;
    /// The row of the list at which each picture's types begin.
    std::vector<int> firstRows_;
    Deferred listing_;
};

} // namespace raptor
