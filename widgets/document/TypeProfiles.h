#pragma once

#include "core/encounters/TypeProfile.h"

#include <map>

namespace raptor {

/// What the enemy types of one snapshot do, worked out for a bank when it is first asked for.
class TypeProfiles {
public:
    explicit TypeProfiles(Project project) : project_(std::move(project)) {}

    const std::vector<TypeProfile>& ofBank(int bank) const {
        const auto found = banks_.find(bank);
        return found != banks_.end() ? found->second : banks_[bank] = profileTypes(project_, bank);
    }

    /// Null if the type is missing.
    const TypeProfile* find(TypeRef type) const {
        const std::vector<TypeProfile>& profiles = ofBank(type.bank);
        return hasIndex(profiles, type.type) ? &profiles[type.type] : nullptr;
    }

private:
    Project project_;
    mutable std::map<int, std::vector<TypeProfile>> banks_;
};

} // namespace raptor
