import { useRef, useState } from "react";
import type { Choices } from "#domain/notifications";
import { toastError, toastSuccess } from "#web/lib/toast.ts";

/** One layer of switches, and how to change it. */
export interface Layer {
  stored: Choices;
  save: (change: { name: string; enable: boolean }) => Promise<unknown>;
  /** Forgets every choice in the layer. */
  reset?: () => Promise<unknown>;
  reload: () => void;
}

interface Switches {
  choices: Choices;
  set: (name: string, enable: boolean) => void;
  reset: () => Promise<void>;
}

/** A switch moves at once, is saved in its turn, and moves back if the save fails. */
export function useSwitches(layer: Layer): Switches {
  const [changes, setChanges] = useState<Choices>({});
  const [wasReset, setWasReset] = useState(false);
  const lastSave = useRef<Promise<unknown>>(Promise.resolve());

  const save = async (name: string, enable: boolean): Promise<void> => {
    try {
      await layer.save({ name, enable });
      toastSuccess("Saved");
    } catch (error) {
      toastError(error);
      setChanges((all) => Object.fromEntries(Object.entries(all).filter(([key]) => key !== name)));
    }
    layer.reload();
  };

  return {
    choices: { ...(wasReset ? {} : layer.stored), ...changes },
    set(name, enable) {
      setChanges((all) => ({ ...all, [name]: enable }));
      lastSave.current = lastSave.current.then(() => save(name, enable));
    },
    async reset() {
      await lastSave.current;
      await layer.reset?.();
      setChanges({});
      setWasReset(true);
      layer.reload();
    },
  };
}
