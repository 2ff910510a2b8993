/**
 * A group of radio buttons, drawn as tiles.
 * @param {{group: string, legend: string, options: {id: string, name: string, note?: string}[], chosen: string,
 *   onChoose: (id: any) => void, disabled?: boolean, description?: string}} props
 */
export const Choices = ({ group, legend, options, chosen, onChoose, disabled, description }) => (
  <fieldset disabled={disabled} aria-describedby={description && `${group}-blurb`}>
    <legend>{legend}</legend>
    <div id={`${group}s`} class="choices">
      {options.map(({ id, name, note }) => (
        <label class="choice" data-chosen={id === chosen ? "" : undefined}>
          <input type="radio" name={group} value={id} checked={id === chosen} onChange={() => onChoose(id)} />
          <strong>{name}</strong>
          {note !== undefined && <small>{note || null}</small>}
        </label>
      ))}
    </div>
    {description && (
      <p id={`${group}-blurb`} class="quiet">
        {description}
      </p>
    )}
  </fieldset>
);
