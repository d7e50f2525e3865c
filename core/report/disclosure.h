#pragma once

#include <QString>

#include <span>
#include <vector>

namespace tiescope {

/// One distinct value of an attribute of people.
struct AttributeValueCount {
    QString value;
    std::size_t personCount = 0;
    bool isPersonId = false; ///< As in a column that names each person's manager.
};

/// For each of an attribute's values, whether an export with pseudonyms must withhold it: a value that fewer than five
/// people share, an id or an e-mail address. All values are withheld if those cover over a fifth of the people, or if
/// there are more than 2√n values among n people, as with names and addresses.
std::vector<bool> findIdentifyingValues(std::span<const AttributeValueCount> values);

} // namespace tiescope
