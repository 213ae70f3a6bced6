//! What each section adds to the draft of its puzzle.

use super::Sections;
use super::section::Section;
use crate::rules::{Alphabet, Defaults, Draft, Flaw, Written, side_of};
use crate::text::notation::cages::{is_cage_list, read_cage_list, read_cage_map};
use crate::text::notation::clues::read_clues;
use crate::text::notation::keyword::Keyword;
use crate::text::notation::map::UnevenRow;
use crate::text::notation::read::words;
use crate::text::rule_words::{self, Stated};

impl Sections {
    pub fn draft(&self) -> Result<Draft, Flaw> {
        if let Some(flaw) = &self.flaw {
            return Err(flaw.clone());
        }
        let draft = self.draft_of_cells();
        let Some((keyword, UnevenRow { number, row, side })) = self.uneven_row() else {
            return draft;
        };
        // A map may be wrapped in any way, so long as its cells make a puzzle.
        if draft.as_ref().is_ok_and(|draft| draft.finish(&Defaults::default()).is_ok()) {
            return draft;
        }
        let slip = if row.cells < side { "missed" } else { "typed twice" };
        let item = if *keyword == Keyword::Givens { "digit or blank" } else { "label" };
        let ending = if row.cells == 1 { "" } else { "s" };
        Err(Flaw(format!(
            "row {number} of the {} has {} cell{ending}, needs {side}; look for a {item} {slip}",
            keyword.name(),
            row.cells
        )))
    }

    /// Where the row is that a draft's flaw names, if it names one.
    pub fn line_of_uneven_row(&self) -> Option<u64> {
        let (_, uneven) = self.uneven_row()?;
        if self.flaw.is_none() { uneven.row.line } else { None }
    }

    fn uneven_row(&self) -> Option<(&Keyword, UnevenRow)> {
        let is_map = |section: &&Section| match section.keyword {
            Keyword::Cages => self.has_map_of_cages(),
            Keyword::Regions => true,
            Keyword::Givens => side_of(section.extent.cells).is_none(),
            _ => false,
        };
        let mut maps = self.known.iter().filter(is_map);
        maps.find_map(|map| Some((&map.keyword, map.extent.uneven_row()?)))
    }

    /// Takes each map as one run of cells, wherever its lines end.
    fn draft_of_cells(&self) -> Result<Draft, Flaw> {
        let mut draft = Draft::default();
        if let Some(givens) = self.get(&Keyword::Givens) {
            draft.givens = Written::all(givens.cells());
        }
        if let Some(regions) = self.get(&Keyword::Regions) {
            draft.regions = Written::all(regions.cells());
            if draft.regions.is_empty() {
                return Err(Flaw(
                    "regions: has no map; write a label for each cell after it".into(),
                ));
            }
        }
        if let Some(shape) = self.get(&Keyword::Box) {
            draft.shape = Some(shape.text().trim().parse()?);
        }
        if let Some(symbols) = self.get(&Keyword::Symbols) {
            let symbols = words(&symbols.text()).flat_map(str::chars).collect();
            draft.alphabet = Some(Alphabet::Symbols(symbols));
        }
        self.add_cages_to(&mut draft)?;
        self.add_clues_to(&mut draft)?;
        if let Some(rules) = self.get(&Keyword::Rules)
            && !rules.is_empty()
        {
            add_rules_to(&mut draft, rule_words::stated(&rules.text())?)?;
        }
        if let Some(kind) = self.get(&Keyword::Kind) {
            add_rules_to(&mut draft, rule_words::mentioned(&kind.text())?)?;
        }
        Ok(draft)
    }

    fn add_clues_to(&self, draft: &mut Draft) -> Result<(), Flaw> {
        for section in self.known.iter().filter(|section| !section.is_classic()) {
            let Keyword::Drawn(kind) = section.keyword else { continue };
            let clues = read_clues(kind, &section.lines)?;
            if clues.is_empty() {
                let keyword = kind.keyword;
                return Err(Flaw(format!("{keyword}: has no cells; list them, or take it out")));
            }
            draft.clues.extend(clues.into_iter().map(|listed| (kind, listed)));
        }
        Ok(())
    }

    fn add_cages_to(&self, draft: &mut Draft) -> Result<(), Flaw> {
        let sums = self.get(&Keyword::Sums);
        match self.get(&Keyword::Cages) {
            Some(list) if is_cage_list(&list.lines.concat()) => {
                if sums.is_some_and(|sums| !sums.is_empty()) {
                    return Err(Flaw("a list of cages has its own sums; take sums: out".into()));
                }
                draft.cages = read_cage_list(&list.lines.join(";"))?;
            }
            Some(labels) => {
                let sums = sums.map(Section::text).unwrap_or_default();
                let map = read_cage_map(&labels.cells(), &sums)?;
                draft.side = Some(map.side);
                draft.cages = map.cages;
                draft.unsummed = map.unsummed;
            }
            None if sums.is_some() => {
                return Err(Flaw("there are sums: but no cages:; add the map of the cages".into()));
            }
            None => {}
        }
        Ok(())
    }
}

/// Even a word that adds no rule says that the puzzle has no others, so the defaults give way.
fn add_rules_to(draft: &mut Draft, stated: Stated) -> Result<(), Flaw> {
    stated.check_parts_of(draft)?;
    draft.extras.get_or_insert_default().extend(stated.rules);
    Ok(())
}
