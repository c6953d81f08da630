#pragma once

#include "import/build/layout.hpp"
#include "import/ldtk/ldtk_project.hpp"

namespace foothold::importing {

/// Joins one level of an LDtk project to the others.
class LdtkLinks {
public:
    LdtkLinks(const Node& project, const std::vector<LdtkLevel>& levels, const LdtkLevel& level)
        : project_(project), levels_(levels), level_(level) {}

    /// Gives a `to` to each door or exit with a field that names another level, or refers to an entity in one.
    void aim_doors(SourceMap& map) const;
    /// Reads the neighbours, to see where they are open. `lay` lays out the one of a name.
    using Lay = std::function<Layout(const SourceMap&, const std::string& name)>;
    void add_edges(Layout& layout, const Lay& lay, Documents& documents, Reporter& reporter) const;

private:
    [[nodiscard]] const LdtkLevel* named_by(const Property& property) const;
    [[nodiscard]] std::string reference_to(const LdtkLevel& level) const;

    Node project_;
    const std::vector<LdtkLevel>& levels_;
    const LdtkLevel& level_;
};

}  // namespace foothold::importing
