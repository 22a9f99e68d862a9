//! Imports name the module that defines a thing, and run one way: down the layers that
//! CONTRIBUTING.md draws, and never in a ring.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};

/// A module's path from the crate root.
type Module = Vec<String>;

/// Every path in a file that starts at `crate` or `super`.
#[derive(Default)]
struct Paths(Vec<Module>);

impl Paths {
    fn add_tree(&mut self, mut path: Module, tree: &syn::UseTree) {
        match tree {
            syn::UseTree::Path(syn::UsePath { ident, tree, .. }) => {
                path.push(ident.to_string());
                self.add_tree(path, tree);
            }
            syn::UseTree::Group(group) => {
                group.items.iter().for_each(|tree| self.add_tree(path.clone(), tree));
            }
            syn::UseTree::Name(syn::UseName { ident })
            | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.0.push([path, vec![ident.to_string()]].concat());
            }
            syn::UseTree::Glob(_) => self.0.push(path),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    // An inline module's `super` is its own file, and `pub(super)` imports nothing.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn read_modules(folder: &Path, parent: &Module, found: &mut BTreeMap<Module, Vec<Module>>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let is_parent = ["mod", "lib", "main"].contains(&&*name);
        let module = [parent.clone(), if is_parent { vec![] } else { vec![name] }].concat();
        if path.is_dir() {
            read_modules(&path, &module, found);
        } else {
            let mut paths = Paths::default();
            paths.visit_file(&syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap());
            found.insert(module, paths.0);
        }
    }
}

/// The files that each file of a crate imports from.
fn imports(source: &str) -> BTreeMap<Module, BTreeSet<Module>> {
    let mut modules = BTreeMap::new();
    read_modules(Path::new(source), &Vec::new(), &mut modules);
    let resolve = |from: &Module, path: &Module| {
        let ups = path.iter().take_while(|name| *name == "super").count();
        let mut target = match &*path[0] {
            "crate" => path[1..].to_vec(),
            _ if ups > 0 => [&from[..from.len() - ups], &path[ups..]].concat(),
            _ => return None,
        };
        while !modules.contains_key(&target) {
            target.pop();
        }
        let is_parent =
            modules.keys().any(|other| other.len() > target.len() && other.starts_with(&target));
        assert!(
            !is_parent || !from.starts_with(&target) && source != "runtime/src",
            "{from:?} takes {path:?} from a module that does not define it"
        );
        Some(target).filter(|target| target != from)
    };
    let targets = |(from, paths): (&Module, &Vec<Module>)| {
        (from.clone(), paths.iter().filter_map(|path| resolve(from, path)).collect())
    };
    modules.iter().map(targets).collect()
}

#[test]
fn no_files_import_one_another_in_a_ring() {
    for source in ["runtime/src", "macros/src", "cli/src"] {
        let mut left = imports(source);
        while let Some((lowest, _)) =
            left.iter().find(|(_, targets)| targets.iter().all(|target| !left.contains_key(target)))
        {
            left.remove(&lowest.clone());
        }
        assert!(left.is_empty(), "{source} has a ring among {:?}", left.keys());
    }
}

#[test]
fn the_runtimes_imports_run_down_its_layers() {
    let guide = fs::read_to_string("CONTRIBUTING.md").unwrap();
    let rows: Vec<_> =
        guide.split_once("| Layer").unwrap().1.lines().take_while(|row| !row.is_empty()).collect();
    let depth = |module: &Module| {
        let names = |row: &&str| {
            row.split('|')
                .nth(1)
                .is_some_and(|cell| cell.split(['`', '/']).any(|name| name == module[0]))
        };
        rows.iter().position(names).unwrap_or_else(|| panic!("{module:?} is in no layer"))
    };
    for (from, targets) in imports("runtime/src") {
        for target in targets.iter().filter(|target| target[0] != from[0]) {
            assert!(
                depth(target) > depth(&from),
                "{from:?} imports {target:?}, which is not below it"
            );
        }
    }
}

#[test]
fn each_link_between_pages_has_a_target_in_rustdoc() {
    let targets = fs::read_to_string("src/links.md").unwrap();
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    for page in
        pages.filter(|path| path.extension().unwrap() == "md").chain(["CONTRIBUTING.md".into()])
    {
        let text = fs::read_to_string(&page).unwrap();
        assert!(text.split("](").skip(1).all(|link| link.starts_with('#')), "{}", page.display());
        for (label, _) in text
            .lines()
            .filter(|line| line.starts_with('['))
            .filter_map(|line| line.split_once("]: "))
        {
            assert!(targets.contains(&format!("{label}]: ")), "{label}");
        }
    }
}
