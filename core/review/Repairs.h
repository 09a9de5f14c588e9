#pragma once

#include "core/project/Bank.h"
#include "core/review/Rollback.h"

namespace raptor {

/// Which of the edited game's types and tiles a rollback takes away.
class Losses {
public:
    Losses(const Comparison& comparison, const Rollback& rollback)
        : rollback_(rollback), base_(comparison.base), edited_(comparison.aligned), left_(rollback.trial()) {}

    bool isLeft(TypeRef type) const { return left_.type(type) && !rollback_.goes(type); }
    bool isLeft(Cell tile) const;
    bool isLost(TypeRef type) const { return edited_.type(type) && !isLeft(type); }
    bool isLost(Cell tile) const { return edited_.tileRecord(tile) && edited_.tilePicture(tile) && !isLeft(tile); }

private:
    const Rollback& rollback_;
    Banks base_;
    Banks edited_;
    Banks left_;
};

/// Rids the maps and tile tables of a trial of what is lost, with as little change as it can. Says what it did.
std::vector<std::string> repairTrial(Project& trial, const Comparison& comparison, const Rollback& rollback);

} // namespace raptor
