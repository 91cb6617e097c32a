//! Gets a compiled lexicon: from memory, else from disk, else from its rows.

use std::io::BufWriter;
use std::sync::Arc;

use quick_cache::sync::Cache;
use quick_cache::{OptionsBuilder, Weighter};

use super::compiled_files::{CompiledFile, CompiledFiles};
use super::files::LexiconFile;
use crate::magicword::lexicon::{Compiled, Slurs, Table, table};
use crate::magicword::spec::Spec;
use crate::play::slow::{Queues, Reporter};
use crate::play::{Database, Result, blocking};
use crate::store::{self, Id, Scope, lexicons};

/// How much memory the loaded lexicons may hold together.
const CACHE_BYTES: u64 = 400 << 20;

/// Where a lexicon's rows are.
#[derive(Clone)]
pub enum Rows {
    Upload(Id),
    File { name: String, file: Arc<LexiconFile> },
}

#[derive(Clone)]
struct ByMemory;

impl Weighter<String, Arc<Compiled>> for ByMemory {
    fn weight(&self, _: &String, compiled: &Arc<Compiled>) -> u64 {
        // The largest lexicon must still fit, or it would be loaded for every grid.
        (compiled.index.size_in_bytes() as u64 + (1 << 20)).min(CACHE_BYTES * 3 / 4)
    }
}

pub struct Compiler {
    db: Database,
    queues: Arc<Queues>,
    pub files: CompiledFiles,
    max_rows: usize,
    loaded: Cache<String, Arc<Compiled>, ByMemory>,
}

impl Compiler {
    pub fn new(db: Database, queues: Arc<Queues>, files: CompiledFiles, max_rows: usize) -> Self {
        let options =
            OptionsBuilder::new().shards(1).estimated_items_capacity(32).weight_capacity(CACHE_BYTES).build();
        let options = options.expect("both capacities are set");
        Self {
            db,
            queues,
            files,
            max_rows,
            loaded: Cache::with_options(options, ByMemory, <_>::default(), <_>::default()),
        }
    }

    /// All who ask for the same rows and spelling share one. `most_bytes` limits one that must be compiled.
    pub async fn get(
        &self,
        scope: Scope,
        rows: &Rows,
        spec: &Spec,
        most_bytes: usize,
    ) -> Result<Arc<Compiled>> {
        let key = match rows {
            Rows::Upload(table) => format!("upload {table}\n{}", spec.spelling()),
            Rows::File { name, .. } => format!("file {name}\n{}", spec.spelling()),
        };
        if let Some(compiled) = self.loaded.get(&key) {
            return Ok(compiled);
        }
        Reporter::current().report(None);
        self.loaded
            .get_or_insert_async(&key, self.load(scope, rows.clone(), spec.spelling(), most_bytes))
            .await
    }

    /// Where an upload is kept once it is compiled.
    pub fn upload_file(&self, table: Id, spec: &Spec) -> CompiledFile {
        upload_file(&self.files, table, spec)
    }

    async fn load(&self, scope: Scope, rows: Rows, spec: Spec, most_bytes: usize) -> Result<Arc<Compiled>> {
        let (files, max_rows, source, spelling) =
            (self.files.clone(), self.max_rows, rows.clone(), spec.clone());
        let (kept, file) = blocking(move || -> Result<_> {
            let file = match source {
                Rows::Upload(table) => upload_file(&files, table, &spelling),
                Rows::File { file, .. } => file.compiled_file(&files, &spelling)?,
            };
            Ok((file.read(), file))
        })
        .await??;
        if let Some(compiled) = kept {
            return Ok(compiled.into());
        }

        let _slot = self.queues.compiling.enter(scope).await?;
        let table = match rows {
            Rows::Upload(id) => {
                let stored = lexicons::table(&mut self.db.read().await?, id).await?;
                blocking(move || decompress(&stored)).await??
            }
            Rows::File { file, .. } => blocking(move || file.table(max_rows)).await??,
        };
        let compile =
            move || Compiled::new(table, &spec, Slurs::Blocked, most_bytes).inspect(|it| file.write(it));
        Ok(blocking(compile).await??.into())
    }
}

fn upload_file(files: &CompiledFiles, table: Id, spec: &Spec) -> CompiledFile {
    files.file(&[&table.0.to_le_bytes()], spec)
}

/// An upload's rows as they are stored.
pub fn compress(table: &Table) -> Vec<u8> {
    let written = || {
        let mut text = BufWriter::new(zstd::Encoder::new(Vec::new(), 3)?);
        table::write(table.rows(), &table.meanings, &mut text)?;
        text.into_inner().map_err(std::io::IntoInnerError::into_error)?.finish()
    };
    written().expect("memory is writable")
}

fn decompress(bytes: &[u8]) -> Result<Table> {
    let text = zstd::Decoder::new(bytes).and_then(std::io::read_to_string);
    Ok(Table::parse(&text.map_err(|cause| store::Error::Corrupt(cause.into()))?))
}
