#pragma once

#include "core/base/string_list.h"
#include "core/report/report.h"
#include "core/runtime/run_context.h"

namespace tiescope {

/// The pseudonyms of a list of ids.
struct PseudonymList {
    StringList names;
    std::vector<std::uint32_t> ranks; ///< The index of each name in sorted order.
};

/// Replaces ids with pseudonyms in exports. Rows are sorted by pseudonym, since the order of the ids would reveal them
/// to anyone with a list of the people.
class Pseudonyms {
public:
    /// Without a key, pseudonymization is disabled and all values pass through unchanged.
    Pseudonyms() = default;
    explicit Pseudonyms(QByteArray key) : m_key(std::move(key)) {}

    [[nodiscard]] bool isEnabled() const { return !m_key.isEmpty(); }
    /// Returns "p" and 64 bits of the HMAC-SHA-256 of `id` in base 36. An empty id stays empty.
    [[nodiscard]] QString pseudonymize(const QString& id) const;
    /// Computes the pseudonyms of `ids` in parallel, and their sort ranks.
    [[nodiscard]] PseudonymList pseudonymize(const StringList& ids, const RunContext& context) const;

    /// These return a copy with ids replaced. Other text that can name a person is withheld: private cells and private
    /// arguments.
    [[nodiscard]] Message applyPseudonyms(const Message& message) const;
    [[nodiscard]] Table applyPseudonyms(Table table) const;
    [[nodiscard]] Figure applyPseudonyms(Figure figure) const;
    [[nodiscard]] Report applyPseudonyms(Report report) const;

private:
    void pseudonymizeCell(Cell& cell, Format format) const;
    void pseudonymizeDiagram(Diagram& diagram) const;

    QByteArray m_key;
};

} // namespace tiescope
